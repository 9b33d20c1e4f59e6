# For children: round shapes, bright colours, pictures and short sentences.
fonts:                    # a built-in family and a weight, or a file
  heading: lilita-one
  body: {regular: nunito 560, bold: nunito 820}
  digits: {regular: fredoka 380, bold: fredoka 580}
colours: {accent: "#0e7c86", second: "#e5503f", highlight: "#ffc83d"}
motif: animals
greys: light              # solid or light: what becomes of bands in black ink
corners: round            # square or round
line_weight: 1.1          # of grids, from 0.5 to 2
text_size: 13             # in points
heads: band               # ruled, centred, bar or band
captions: badge           # plain, quiet, bold or badge
levels: stars             # dots, stars or bars
display: pictures         # title page, contents and openers: plain, framed, poster or pictures
instructions: worked      # compact, or worked: a picture for each rule
answers: compact          # even, or compact: small boards small, and routes as lines
voice: child              # terse, plain or child
cover_template: pattern   # tiles, pattern, frame or bold
openers: false            # a page to open each section
shaded_boxes: true
time_line: false          # a line to write the time on
