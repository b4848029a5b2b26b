package diagram

import (
	"slices"
	"strings"

	"tris/circuit"
	"tris/fsm"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
)

func (p *pen) hunting() bool {
	hunting, _ := p.Lesson.Hunting()
	return hunting
}

func (p *pen) altered() bool { return p.Lesson.Altered() || p.hunting() }

func (page Page) inLab() bool { return page.Lesson.View.Page.Tab() == lesson.StrategyPage }

// banner says, in every view, how the machine differs from the original.
func (p *pen) banner(r scene.Rect) {
	if !p.altered() {
		p.Label(r.Inset(18, 0), p.say(text.TheOriginal), muted(15).At(scene.Left))
		return
	}
	design := p.Lesson.Public().Design
	var changes []string
	if p.Lesson.OwnStrategy() {
		changes = append(changes, p.say(text.OtherStrategy))
	}
	if design.Encoding != circuit.Binary {
		changes = append(changes, p.say(encodingNames[design.Encoding]))
	}
	if design.Merge {
		changes = append(changes, p.say(text.CodingMerged))
	}
	if len(design.Faults) > 0 {
		changes = append(changes, p.faultNames(design.Faults))
	}
	if p.hunting() {
		changes = append(changes, p.say(text.HiddenFault))
	}
	restore := button{label: p.say(text.Restore), action: lesson.Restore}
	row := r.Inset(10, 3)
	p.button(skip(row, row.W-restore.width()), restore)
	row = p.word(row.Column(8, row.W-restore.width()-16), p.say(text.NotTheOriginal), bold(15))
	p.Label(row, strings.Join(changes, ", "), regular(15).At(scene.Left))
}

func (p *pen) faultNames(faults []circuit.Fault) string {
	if len(faults) > 1 {
		return p.say(text.SeveralStuck, len(faults))
	}
	net, _ := p.m.FindNet(faults[0].Net)
	return p.say(text.StuckAt, p.netTitle(net), digit(faults[0].Value))
}

// stuck reports whether a net is shown as stuck, which a hidden fault is not.
func (p *pen) stuck(net circuit.Net) bool {
	_, stuck := p.Lesson.Public().Stuck(net)
	return stuck
}

// notice draws a panel with a heading, a sentence and buttons at its right.
func (p *pen) notice(r scene.Rect, wash scene.Ink, heading, words string, buttons ...button) {
	p.Box(r, scene.Style{Fill: wash, Radius: 8})
	r = r.Inset(14, 6)
	if len(buttons) > 0 {
		r.W -= widthOf(buttons...)
		p.buttons(rc(r.Right(), r.Centre().Y-17, widthOf(buttons...), 34), buttons...)
	}
	p.Label(r.Row(0, 26).Column(0, r.W-10), heading, bold(18).At(scene.Left))
	p.Paragraph(below(r, 26).Column(0, r.W-10), words, regular(15).At(scene.Left))
}

// verdict is the proof's result, with a way to watch a failure.
func (p *pen) verdict(r scene.Rect) {
	v, m := p.Lesson.Verdict(), p.Lesson.Public()
	terms, _ := m.Size()
	size := p.say(text.MachineSize, len(m.Table), len(m.S), terms)
	switch bad := v.Counterexample; {
	case p.Lesson.Building():
		p.notice(r, scene.Panel, p.say(text.Synthesising), "")
	case bad == nil:
		p.notice(r, scene.HighWash, p.say(text.NeverLoses, v.XWins, v.Draws), p.say(text.ProvedOnGates)+"\n"+size)
	default:
		heading := p.say(text.LosesGames, v.OWins, v.Games())
		if bad.Breach != circuit.GameLost {
			heading = p.say(text.BreaksRules, text.Breach(bad.Breach))
		}
		p.notice(r, scene.AlarmWash, heading, p.say(text.ShortestProof, p.instructions(bad.Keys))+"\n"+size,
			button{label: p.say(text.Replay), icon: stepIcon, action: lesson.Replay(bad.Keys.String()), chosen: true})
	}
}

// instructions says how to play keys from power-on. The keypad has no 0.
func (p *pen) instructions(keys fsm.Keys) string {
	switch {
	case len(keys) == 0:
		return p.say(text.AtPowerOn)
	case slices.Equal(keys, fsm.Keys{fsm.NoKey}):
		return p.say(text.OneIdleClock)
	case slices.Contains(keys, fsm.NoKey):
		return p.say(text.PressWithIdle, keys)
	}
	return p.say(text.PressKeys, keys)
}
