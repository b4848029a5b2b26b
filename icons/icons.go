// Package icons holds the artwork embedded in the program.
package icons

import (
	_ "embed"

	"fyne.io/fyne/v2"
)

//go:generate rsvg-convert --width 512 --height 512 --output tris.png tris.svg

//go:embed tris.png
var appPNG []byte

// App is the application's icon. It is a PNG because window managers and
// installers take no SVG; tris.svg is its source.
var App fyne.Resource = fyne.NewStaticResource("tris.png", appPNG)
