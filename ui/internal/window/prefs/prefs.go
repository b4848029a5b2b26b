// Package prefs is what the user has chosen for every window: the theme, the language, the size and the recent files.
package prefs

import (
	"encoding/json"
	"image/color"
	"io"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tris/circuit/timeline"
	"tris/display/scene"
	"tris/ui/internal/system/userfile"
	"tris/ui/internal/text"
)

// Preferences outlast the window. Every released version must stay readable.
type Preferences struct {
	Version  int            `json:"version"`
	Theme    Look           `json:"theme"`
	Language text.Language  `json:"language"`
	Speed    timeline.Speed `json:"speed"`
	Width    float32        `json:"width"` // 0 until a size has been chosen
	Height   float32        `json:"height"`
	Recent   []string       `json:"recent"`

	TourOffered bool `json:"tourOffered,omitempty"`
	// OpenLesson is the lesson of the course that is open, or was when the program ended.
	OpenLesson string `json:"openLesson,omitempty"`
}

var defaults = Preferences{Version: 1, Speed: timeline.NormalSpeed}

const maxRecent = 8

// Path is the file that holds them.
func Path() string { return InFolder("preferences.json") }

// InFolder is a path in the settings folder. It is empty where the user has no home.
func InFolder(name string) string {
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "tris", name)
}

// Change makes one change here and in the file, which other windows
// share, and takes up their recent files.
func (p *Preferences) Change(change func(*Preferences)) {
	change(p)
	shared := Load()
	change(&shared)
	if shared.save(Path()) {
		p.Recent = shared.Recent
	}
}

// Load replaces whatever is missing or broken with its default.
func Load() Preferences {
	p := defaults
	if data, err := userfile.Read(Path()); err == nil {
		_ = json.Unmarshal([]byte(userfile.Text(data)), &p) // it fills the fields that it can
	}
	if p.Theme != LightLook && p.Theme != DarkLook {
		p.Theme = SystemLook
	}
	p.Language = text.Find(string(p.Language))
	if p.Speed < timeline.SlowestSpeed || p.Speed > timeline.InstantSpeed {
		p.Speed = defaults.Speed
	}
	if min(p.Width, p.Height) < 400 || max(p.Width, p.Height) > 8192 {
		p.Width, p.Height = defaults.Width, defaults.Height
	}
	p.Version, p.Recent = defaults.Version, p.Recent[:min(len(p.Recent), maxRecent)]
	return p
}

// save fails quietly: a locked-down school account still gets a working window.
func (p *Preferences) save(path string) (saved bool) {
	if path == "" || os.MkdirAll(filepath.Dir(path), 0o755) != nil {
		return false
	}
	return userfile.Write(path, func(w io.Writer) error { return json.NewEncoder(w).Encode(p) }) == nil
}

// AddRecent puts a file at the head of the recent ones.
func (p *Preferences) AddRecent(path string) {
	p.Change(func(p *Preferences) {
		others := slices.DeleteFunc(p.Recent, func(known string) bool { return known == path })
		p.Recent = append([]string{path}, others[:min(len(others), maxRecent-1)]...)
	})
}

// Look is the user's choice of theme.
type Look string

const (
	SystemLook Look = ""
	LightLook  Look = "light"
	DarkLook   Look = "dark"
)

func (l Look) variant(system fyne.ThemeVariant) fyne.ThemeVariant {
	switch l {
	case LightLook:
		return theme.VariantLight
	case DarkLook:
		return theme.VariantDark
	default:
		return system
	}
}

func (l Look) palette(system fyne.ThemeVariant) *scene.Palette {
	if l.variant(system) == theme.VariantLight {
		return scene.Light
	}
	return scene.Dark
}

var themeInks = map[fyne.ThemeColorName]scene.Ink{
	theme.ColorNameBackground:          scene.Page,
	theme.ColorNameMenuBackground:      scene.Surface,
	theme.ColorNameOverlayBackground:   scene.Panel,
	theme.ColorNameButton:              scene.Rule,
	theme.ColorNameInputBackground:     scene.Page,
	theme.ColorNameInputBorder:         scene.Outline,
	theme.ColorNameSeparator:           scene.Rule,
	theme.ColorNamePlaceHolder:         scene.Muted,
	theme.ColorNameDisabled:            scene.Low,
	theme.ColorNamePrimary:             scene.High,
	theme.ColorNameForegroundOnPrimary: scene.OnHigh,
	theme.ColorNameError:               scene.Alarm,
}

// fyneTheme gives the menus and dialogs the scenes' colours and size.
type fyneTheme struct {
	fyne.Theme // the default
	Look
	scale float32
}

func (l fyneTheme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	if name == theme.ColorNameForeground {
		// Fyne takes the low byte of 95% of this alpha for the menus' shortcuts,
		// which a full alpha makes all but invisible.
		r, g, b, _ := l.palette(system)[scene.Plain].RGBA()
		return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xffaa}
	}
	if ink, ok := themeInks[name]; ok {
		return l.palette(system)[ink]
	}
	return l.Theme.Color(name, l.variant(system))
}

func (l fyneTheme) Size(name fyne.ThemeSizeName) float32 { return l.Theme.Size(name) * l.scale }

// Palette is the scenes' colours.
func (l Look) Palette() *scene.Palette { return l.palette(fyne.CurrentApp().Settings().ThemeVariant()) }

// Fyne is the theme of the menus and dialogs, with their text enlarged by scale.
func (l Look) Fyne(scale float32) fyne.Theme { return fyneTheme{theme.DefaultTheme(), l, scale} }
