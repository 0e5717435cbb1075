"""This package trains the network that reads tiles, on drawn boards alone: `make photo-model`.

fonts       fetches the fonts, and draws their letters
boards      draws a piece of a board in a random design
camera      spoils a drawing as a photograph would, and cuts out its squares
train       trains the network, and writes it into the package
"""
