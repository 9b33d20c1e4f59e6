# Plain and black, in one sans serif.
greys: solid              # solid or light: what becomes of bands in black ink
corners: square           # square or round
line_weight: 1            # of grids, from 0.5 to 2
text_size: 10.5           # in points
heads: ruled              # ruled, centred, bar or band
captions: plain           # plain, quiet, bold or badge
levels: dots              # dots, stars or bars
display: plain            # title page, contents and openers: plain, framed, poster or pictures
instructions: compact     # compact, or worked: a picture for each rule
answers: even             # even, or compact: small boards small, and routes as lines
voice: terse              # terse, plain or child
cover_template: tiles     # tiles, pattern, frame or bold
openers: false            # a page to open each section
shaded_boxes: false
time_line: false          # a line to write the time on
