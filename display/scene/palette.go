package scene

import "image/color"

// Ink is a role that a palette gives a colour.
type Ink uint8

const (
	NoInk    Ink = iota
	Page         // behind the diagrams
	Panel        // behind the controls
	Surface      // a block or a button
	Outline      // of a block or a button
	Rule         // a faint line or an unlit dot
	Plain        // text
	Muted        // lesser text
	Low          // a wire at 0
	Bus          // several wires together, whatever their values
	High         // a wire or bit at 1, the mark X, the chosen control
	OnHigh       // text on High
	HighWash     // behind what is 1
	Active       // what is changing now
	OnActive     // text on Active
	ActiveWash
	Cause // the chain of causes, which is also dashed and numbered
	CauseWash
	Alarm // a fault, a lost game, a wrong answer
	AlarmWash
	// The groups of a map, in hues that mean nothing else.
	GroupGreen
	GroupPink
	GroupOlive

	// The LED panel is the same dark hardware in both themes.
	Bezel
	Matrix
	Unlit
	LitX
	LitO
	LitOther
	GlowX
	GlowO
	GlowOther

	Scrim // fades what a card lies over
	inks
)

// Palette is a theme's colours.
type Palette [inks]color.NRGBA

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

func withLEDs(p Palette) *Palette {
	p[Bezel], p[Matrix], p[Unlit] = rgb(0x07090c), rgb(0x131417), rgb(0x252b35)
	p[LitX], p[LitO], p[LitOther] = rgb(0x6cc6ff), rgb(0xf5f7fa), rgb(0xc4ccd8)
	for lit := LitX; lit <= LitOther; lit++ {
		glow := p[lit]
		glow.A = 0x38
		p[GlowX+lit-LitX] = glow
	}
	p[Scrim] = p[Page]
	p[Scrim].A = 0xd8
	return &p
}

// The two themes. Blue, amber and violet stay apart for colour-blind eyes.
var (
	Dark = withLEDs(Palette{
		Page: rgb(0x11151c), Panel: rgb(0x1a202a), Surface: rgb(0x252c39), Outline: rgb(0x5a677c), Rule: rgb(0x2d3542),
		Plain: rgb(0xeef2f7), Muted: rgb(0xaab4c3), Low: rgb(0x6f7b8e),
		High: rgb(0x56b4e9), OnHigh: rgb(0x08121c), HighWash: rgb(0x17344a),
		Active: rgb(0xffb000), ActiveWash: rgb(0x3a2e12), Cause: rgb(0xd2a8ff), CauseWash: rgb(0x33264d),
		Alarm: rgb(0xff8f9c), AlarmWash: rgb(0x47202a), Bus: rgb(0x8d97ab), OnActive: rgb(0x141008),
		GroupGreen: rgb(0x4fd68f), GroupPink: rgb(0xf78ae6), GroupOlive: rgb(0xdde67a),
	})
	Light = withLEDs(Palette{
		Page: rgb(0xffffff), Panel: rgb(0xeef1f5), Surface: rgb(0xf8fafc), Outline: rgb(0x8591a3), Rule: rgb(0xd9dee6),
		Plain: rgb(0x141a23), Muted: rgb(0x4d596b), Low: rgb(0x7b8799),
		High: rgb(0x0565a8), OnHigh: rgb(0xffffff), HighWash: rgb(0xdcedfa),
		Active: rgb(0xa85400), ActiveWash: rgb(0xfff1d0), Cause: rgb(0x7030c0), CauseWash: rgb(0xefe5fc),
		Alarm: rgb(0xb3123a), AlarmWash: rgb(0xfde4e9), Bus: rgb(0x66738a), OnActive: rgb(0xffffff),
		GroupGreen: rgb(0x08703c), GroupPink: rgb(0xa8188f), GroupOlive: rgb(0x626400),
	})
)

// Print is Light with the LEDs dark on white, which a photocopier keeps and which spares its toner.
var Print = func() *Palette {
	p := *Light
	p[Bezel], p[Matrix], p[Unlit] = rgb(0xc9cfd8), rgb(0xffffff), rgb(0xe4e8ee)
	p[LitX], p[LitO], p[LitOther] = p[High], p[Plain], p[Muted]
	p[GlowX], p[GlowO], p[GlowOther] = color.NRGBA{}, color.NRGBA{}, color.NRGBA{}
	return &p
}()
