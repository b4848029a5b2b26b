package logicviews

import (
	"cmp"
	"slices"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/teach/task"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// Faults is where the user breaks a wire of a machine's block diagram or, during a hunt, accuses one.
func Faults(diagram kit.View) kit.View {
	const barHeight = 48
	lowest := func(p *kit.Pen) float64 { return diagram.LeastHeight(p) + barHeight }
	draw := func(p *kit.Pen, r scene.Rect) {
		bar, below := p.GrowTo(r.W, lowest(p)).CutTop(barHeight)
		diagram.Draw(p, below)
		pickOnClick(p)
		bar.W = p.Size.X
		drawFaultBar(p, bar.Inset(kit.Margin, 2))
	}
	view := kit.View{Draw: draw, Caption: faultsCaption, Zooms: true, Lowest: lowest}
	if diagram.Brief != nil {
		brief := Faults(*diagram.Brief)
		view.Brief = &brief
	}
	return view
}

// pickOnClick has the diagram's bits chosen, where elsewhere a click asks Why.
func pickOnClick(p *kit.Pen) {
	suspects := lab.Suspects(p.C)
	for i, region := range p.Regions {
		if _, asks := region.Action.(lesson.Ask); asks && len(region.Nets) == 1 && slices.Contains(suspects, region.Nets[0]) {
			view := p.View
			view.Picked = p.C.Name(region.Nets[0])
			p.Regions[i].Action, p.Regions[i].Tip = view, view.Picked
		}
	}
}

// drawFaultBar has the two buttons that serve every bit, and then how things stand.
func drawFaultBar(p *kit.Pen, r scene.Rect) {
	const nameRoom = 64
	words, buttons := faultStatus(p)
	fill := scene.Panel
	if len(p.C.Faults) > 0 {
		fill = scene.AlarmWash
	}
	p.Box(r, scene.Style{Fill: fill, Radius: kit.Radius})
	r = r.Inset(kit.Gap, 1)
	if net, picked := pickedNet(p); picked && !p.Paper {
		t := kit.Bold(kit.TitleSize)
		name, row := r.CutLeft(min(max(t.Width(p.C.Name(net))+kit.Margin, nameRoom), 2*nameRoom))
		p.Label(name, p.C.Name(net), t)
		r = p.Buttons(row, stickButtons(p, net)...)
	}
	if !p.Paper {
		r = p.ButtonsAtRight(r, buttons...)
	}
	p.Paragraph(r.Inset(kit.Gap, 0), words, kit.Regular(kit.TextSize).At(scene.Left))
}

func faultStatus(p *kit.Pen) (words string, buttons []kit.Button) {
	switch {
	case p.Lab.Hunting:
		if words = kit.SayOnScreen(p, text.HuntHowTo); len(p.Lab.Wrong) > 0 {
			const recalled = 3
			words = p.Say(text.RuledOut, len(p.Lab.Wrong), faultNames(p, p.Lab.Wrong[max(len(p.Lab.Wrong)-recalled, 0):]))
		}
		if suspect := accused(p); suspect.Net != "" {
			words = p.Say(text.YourAccusation, faultNames(p, []logic.Fault{logic.Fault(suspect)}))
		}
		if p.Tour.Task != nil || p.Tour.Homework.HandedOut() { // the strip has the buttons
			return words, nil
		}
		return words, []kit.Button{{Label: p.Say(text.GiveUp), Action: lesson.GiveUp}}
	case p.Lab.Building || len(p.C.Faults) > 0 && p.Lab.Proof == nil:
		return p.Say(text.LabWorking), nil
	case len(p.C.Faults) == 0:
		return kit.SayOnScreen(p, text.BreakHowTo), []kit.Button{{Label: p.Say(text.FindTheFault), Action: lesson.StartHunt, Tip: p.Say(text.TipFindTheFault)}}
	case p.Lab.Proof.Exposed:
		run := p.Lab.Proof.Exposure
		return faultNames(p, p.C.Faults) + ". " + p.Say(text.FaultShowsAfter, p.Lab.Machine.Instructions(run)), []kit.Button{replayButton(p, run)}
	}
	return faultNames(p, p.C.Faults) + ". " + p.Say(text.FaultNeverShows), nil
}

// accused is the answer that the task in hand holds, or the zero Suspect.
func accused(p *kit.Pen) (suspect task.Suspect) {
	if p.Tour.Task != nil {
		suspect, _ = p.Tour.Task.Answer.(task.Suspect)
	}
	return suspect
}

// pickedName is the bit that the user has clicked, or else the one accused.
func pickedName(p *kit.Pen) string { return cmp.Or(p.View.Picked, accused(p).Net) }

// pickedNet is that bit, if this machine has it.
func pickedNet(p *kit.Pen) (logic.Net, bool) {
	if pickedName(p) == "" {
		return logic.NoNet, false
	}
	return p.C.FindNet(pickedName(p))
}

func stickLabel(p *kit.Pen, value bool) string {
	if p.Lab.Hunting {
		return p.Say(text.AccuseAt, lab.Digit(value))
	}
	return p.Say(text.StickItAt, lab.Digit(value))
}

func stickButtons(p *kit.Pen, net logic.Net) []kit.Button {
	var buttons []kit.Button
	for _, value := range []bool{false, true} {
		fault := logic.Fault{Net: p.C.Name(net), Value: value}
		button := kit.Button{Label: stickLabel(p, value), Action: lesson.Stick(fault), Chosen: slices.Contains(p.C.Faults, fault)}
		if task.Suspect(fault) == accused(p) {
			button.Chosen = true
		}
		if slices.Contains(p.Lab.Wrong, fault) {
			button.Action, button.Icon = nil, kit.CloseIcon
		}
		if slices.Contains(p.C.Faults, fault) { // a second click frees it
			button.Label = p.Say(text.FreeIt)
		}
		buttons = append(buttons, button)
	}
	return buttons
}

func faultsCaption(p *kit.Pen) kit.Caption {
	caption := kit.Caption{Lead: p.Say(text.FaultsLeadSound, len(lab.Suspects(p.C))), Detail: p.Say(text.FaultsDetail)}
	switch {
	case p.Lab.Hunting:
		caption = kit.Caption{Lead: p.Say(text.HuntLead, len(lab.Suspects(p.C))), Detail: p.Say(text.HuntDetail)}
	case len(p.C.Faults) > 0:
		caption.Lead = p.Say(text.FaultsLeadBroken, faultNames(p, p.C.Faults))
	}
	return caption
}
