package scene

import (
	"image"
	"image/png"
	"io"
	"math"
)

// WritePNG paints the scene at three pixels to the unit, sharp on any slide. A
// huge scene gets fewer, to stay within what programs will open.
func (s *Scene) WritePNG(w io.Writer, palette *Palette) error {
	const mostPixels = 48e6
	scale := min(3, math.Sqrt(mostPixels/(s.Size.X*s.Size.Y)))
	to := image.NewRGBA(image.Rect(0, 0, int(math.Round(s.Size.X*scale)), int(math.Round(s.Size.Y*scale))))
	new(Painter).Paint(to, s, palette, Camera{Scale: scale})
	return png.Encode(w, to)
}
