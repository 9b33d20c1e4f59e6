# Bold and spare: heavy headings, big numbers and one strong colour.
fonts:                    # a built-in family and a weight, or a file
  heading: archivo 850
  body: {regular: archivo 400, bold: archivo 680}
  digits: {regular: archivo 340, bold: archivo 640}
colours: {accent: "#e8451f", second: "#16181d", highlight: "#ffc531", shade: "#efede8", panel: "#f2f0eb"}
greys: solid              # solid or light: what becomes of bands in black ink
corners: square           # square or round
line_weight: 1.1          # of grids, from 0.5 to 2
text_size: 10.5           # in points
heads: bar                # ruled, centred, bar or band
captions: bold            # plain, quiet, bold or badge
levels: bars              # dots, stars or bars
display: poster           # title page, contents and openers: plain, framed, poster or pictures
instructions: worked      # compact, or worked: a picture for each rule
answers: compact          # even, or compact: small boards small, and routes as lines
voice: plain              # terse, plain or child
cover_template: bold      # tiles, pattern, frame or bold
openers: false            # a page to open each section
shaded_boxes: false
time_line: false          # a line to write the time on
