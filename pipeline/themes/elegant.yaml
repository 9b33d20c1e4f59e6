# Serif type, ornaments and a page to open each section.
fonts:                    # a built-in family and a weight, or a file
  heading: playfair-display 600
  body: {regular: literata 400, bold: literata 620}
  digits: {regular: literata 380, bold: literata 600}
colours: {accent: "#7a2432", second: "#23384d", highlight: "#c9a45c", shade: "#f3ece0", panel: "#f8f3ea"}
motif: leaves
greys: solid              # solid or light: what becomes of bands in black ink
corners: square           # square or round
line_weight: 0.85         # of grids, from 0.5 to 2
text_size: 10.5           # in points
heads: centred            # ruled, centred, bar or band
captions: quiet           # plain, quiet, bold or badge
levels: dots              # dots, stars or bars
display: framed           # title page, contents and openers: plain, framed, poster or pictures
instructions: worked      # compact, or worked: a picture for each rule
answers: compact          # even, or compact: small boards small, and routes as lines
voice: plain              # terse, plain or child
cover_template: frame     # tiles, pattern, frame or bold
openers: true             # a page to open each section
shaded_boxes: true
time_line: true           # a line to write the time on
