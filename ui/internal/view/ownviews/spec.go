package ownviews

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/fsm/wanted"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// specWords has, for each kind of specification, its title, what it is for, a sample, and how to type it.
var specWords = map[own.SpecKind]struct {
	title, about, hint text.Message
	sample             string
}{
	own.Detects: {text.SpecDetect, text.SpecDetectAbout, text.SpecDetectHint, "1 1 0"},
	own.Counts:  {text.SpecCount, text.SpecCountAbout, text.SpecCountHint, "0, 1, 3, 2"},
	own.Gives:   {text.SpecRuns, text.SpecRunsAbout, text.SpecRunsHint, "0110 → 0001"},
}

// drawSpecKinds asks what the machine should do, with a card for each way to say it.
func drawSpecKinds(p *kit.Pen, r scene.Rect) {
	const tallest = 230
	rows := kit.Rows(r.Row(0, min(r.H, kit.TitleHeight+tallest+kit.ButtonHeight+2*kit.Margin)), kit.Margin,
		kit.Fixed(kit.TitleHeight), kit.Share(1), kit.Fixed(kit.ButtonHeight))
	p.Label(rows[0], p.Say(text.SpecQuestion), kit.Bold(kit.TitleSize+4).At(scene.Left))
	for i, card := range kit.Columns(rows[1], kit.Margin, kit.Share(1), kit.Share(1), kit.Share(1)) {
		spec := p.Spec
		spec.Kind = own.SpecKinds[i]
		words := specWords[spec.Kind]
		parts := kit.Rows(p.Card(card, scene.Panel), kit.Gap/2, kit.Fixed(kit.TitleHeight), kit.Share(1), kit.Fixed(kit.TitleHeight+kit.Gap), kit.Fixed(kit.ButtonHeight+kit.Gap))
		p.Label(parts[0], p.Say(words.title), kit.Bold(kit.TitleSize))
		p.Paragraph(parts[1], p.Say(words.about), kit.Regular(kit.TextSize))
		sample, button := p.Say(text.SpecSample, words.sample), kit.Button{Label: p.Say(text.SpecWrite), Action: specPrompt(p, spec), Chosen: true}
		if typed := *spec.Text(); typed != "" {
			sample, button.Label, button.Action = oneLine(typed), p.Say(text.SpecTakeUp), lesson.Specify(spec)
		}
		p.Label(parts[2], sample, kit.Muted(kit.TextSize))
		if !p.Paper {
			p.Button(parts[3].Row(0, kit.ButtonHeight), button)
		}
	}
	if !p.Paper {
		p.Buttons(p.Word(rows[2], p.Say(text.CompareHow), kit.Muted(kit.TextSize)), rivalButton(p))
	}
}

func oneLine(lines string) string {
	return strings.NewReplacer("\n", ";  ", "->", "→").Replace(strings.TrimSpace(lines))
}

func specPrompt(p *kit.Pen, spec own.Spec) lesson.Prompt {
	with := func(typed string) own.Spec {
		changed := spec
		*changed.Text() = typed
		return changed
	}
	words := specWords[spec.Kind]
	hint := p.Say(words.hint)
	eitherSide := spec.EitherSide(p.C)
	if inputs := p.C.Table.Inputs; spec.Kind == own.Detects && len(inputs) > 1 {
		hint += "\n\n" + p.Say(text.SpecSymbolsHint, strings.Join(inputs, " "), kit.Binary(2, len(inputs))+" "+kit.Binary(1, len(inputs)))
	}
	if spec.Kind == own.Gives {
		when := runsTiming(p, spec)
		if eitherSide {
			when = text.SpecRunsEither
		}
		hint = p.Say(text.SpecRunsSample, sampleRun(p)) + "\n\n" + hint + " " + runsOrder(p) + "\n\n" + p.Say(when)
	}
	return lesson.Prompt{
		Title: words.title, Offered: *spec.Text(), Hint: hint, Lines: spec.Kind == own.Gives,
		Check: func(typed string) error { return with(typed).Check(p.C) },
		Answer: func(typed string) lesson.Action {
			if eitherSide {
				return lesson.Specify(with(typed).Timed(p.C))
			}
			return lesson.Specify(with(typed))
		},
	}
}

func runsTiming(p *kit.Pen, spec own.Spec) text.Message {
	if spec.AfterEdge && p.C.Moore {
		return text.SpecRunsAfter
	}
	return text.SpecRunsBefore
}

func runsOrder(p *kit.Pen) string {
	return p.Say(text.SpecRunsOrder, cmp.Or(strings.Join(p.C.Table.Inputs, " "), p.Say(text.NoInputs)), strings.Join(p.C.Table.Outputs, " "))
}

// sampleRun is three clocks with as many bits as this machine has.
func sampleRun(p *kit.Pen) string {
	clocks := func(width int, values ...int) (words string) {
		for _, value := range values {
			if width > 0 {
				words += kit.Binary(value, width) + " "
			}
		}
		return words
	}
	return strings.TrimSpace(clocks(len(p.C.Inputs), 0, 1, 1) + "-> " + clocks(len(p.C.Outputs), 0, 0, 1))
}

// drawSpec says how the specification was understood, beside the controls that change it.
func drawSpec(p *kit.Pen, card scene.Rect, spec own.Spec) {
	signals := spec.Signals(p.C)
	top, body := p.Card(card, scene.Panel).CutTop(kit.ButtonHeight)
	if !p.Paper {
		top = p.ButtonsAtRight(top, kit.Button{Label: p.Say(text.SpecEdit), Action: specPrompt(p, spec)}, anotherCheck(p))
		body = p.ButtonsAtRight(body, specChoices(p, spec, signals)...)
	}
	heading, words := describeSpec(p, spec, signals)
	p.Label(top, heading, kit.Bold(kit.TitleSize).At(scene.Left))
	p.Paragraph(body, words, kit.Regular(kit.TextSize).At(scene.Left))
}

func describeSpec(p *kit.Pen, spec own.Spec, signals own.Signals) (heading, words string) {
	inputs, read := p.C.Table.Inputs, strings.Join(signals.Names(), " ")
	switch spec.Kind {
	case own.Gives:
		heading, words = p.Say(text.SpecShouldGive, oneLine(spec.Runs)), runsOrder(p)+" "+p.Say(runsTiming(p, spec))
	case own.Detects:
		sequence, _ := wanted.ParseSequence(spec.Sequence) // the verdict tells of a bad one
		if signals.Symbols != nil {
			sequence = strings.Join(strings.Fields(strings.ReplaceAll(spec.Sequence, ",", " ")), ", ")
		}
		heading, words = p.Say(text.SpecShouldDetect, sequence), p.Say(text.SpecOverlapMeans)
		if spec.NoOverlap {
			heading, words = p.Say(text.SpecShouldDetectApart, sequence), p.Say(text.SpecApartMeans)
		}
		if signals.Symbols != nil {
			words = p.Say(text.SpecArrivesOnAll, strings.Join(inputs, " "), read) + " " + words
		} else if len(inputs) > 0 && read != "" {
			words = p.Say(text.SpecArrivesOn, inputs[signals.Input], read) + " " + words
		}
	case own.Counts:
		count, _ := wanted.ParseCount(spec.Count) // likewise
		var round []string
		for _, value := range count.Values {
			if count.Binary {
				round = append(round, kit.Binary(int(value), count.Width))
			} else {
				round = append(round, strconv.FormatUint(value, 10))
			}
		}
		heading, words = p.Say(text.SpecShouldCount, strings.Join(round, ", ")), p.Say(text.SpecReadOnOutputs, read)
		if signals.FlipFlops {
			words = p.Say(text.SpecReadOnFlipFlops, read)
		}
		if signals.Input >= 0 {
			words += " " + p.Say(text.SpecEnabledBy, inputs[signals.Input])
		}
	}
	if signals.Held != "" {
		words += " " + p.Say(text.SpecHeld, signals.Held)
	}
	return heading, words
}

func specChoices(p *kit.Pen, spec own.Spec, signals own.Signals) (buttons []kit.Button) {
	if spec.Kind == own.Detects {
		other, label := spec, text.SpecForbidOverlap
		if other.NoOverlap = !spec.NoOverlap; spec.NoOverlap {
			label = text.SpecAllowOverlap
		}
		buttons = append(buttons, kit.Button{Label: p.Say(label), Action: lesson.Specify(other)})
	}
	if spec.Kind == own.Gives && p.C.Moore {
		other, label := spec, text.SpecReadAfter
		if other.AfterEdge = !spec.AfterEdge; spec.AfterEdge {
			label = text.SpecReadBefore
		}
		buttons = append(buttons, kit.Button{Label: p.Say(label), Action: lesson.Specify(other)})
	}
	if spec.Kind == own.Counts || spec.Kind == own.Detects && (len(p.C.Outputs) > 1 || signals.Held != "") {
		menu := lesson.Menu(func() []lesson.Option { return append(inputRoles(p, spec, signals), readChoices(p, spec, signals)...) })
		buttons = append(buttons, kit.Button{Label: p.Say(text.SpecSignals), Icon: kit.DownIcon, Action: menu})
	}
	return buttons
}

// inputRoles lets each input drive the machine, or stay at a value.
func inputRoles(p *kit.Pen, spec own.Spec, signals own.Signals) (options []lesson.Option) {
	if signals.Symbols != nil {
		return nil
	}
	inputs, drives := p.C.Table.Inputs, text.SpecCarries
	if spec.Kind == own.Counts {
		drives = text.SpecEnables
	}
	allBut := func(free int) own.Spec {
		changed := spec
		changed.Held = map[string]bool{}
		for i, name := range inputs {
			if i != free {
				changed.Held[name] = spec.Held[name]
			}
		}
		return changed
	}
	for i, name := range inputs {
		options = append(options, lesson.Option{Label: p.Say(drives, name), Action: lesson.Specify(allBut(i)), Chosen: i == signals.Input})
		for _, value := range []bool{false, true} {
			if i != signals.Input || spec.Kind == own.Counts {
				changed := allBut(signals.Input)
				changed.Held[name] = value
				chosen := i != signals.Input && spec.Held[name] == value
				options = append(options, lesson.Option{Label: p.Say(text.SpecStaysAt, name, logic.Digit(value)), Action: lesson.Specify(changed), Chosen: chosen})
			}
		}
		options = append(options, lesson.Option{})
	}
	return options
}

// readChoices offers a detector's output, or the bits of a count.
func readChoices(p *kit.Pen, spec own.Spec, signals own.Signals) (options []lesson.Option) {
	read, outputs := signals.Names(), p.C.Table.Outputs
	offer := func(label string, chosen bool, output string, bits []string) {
		changed := spec
		changed.Output, changed.Bits = output, bits
		options = append(options, lesson.Option{Label: label, Action: lesson.Specify(changed), Chosen: chosen})
	}
	if spec.Kind == own.Detects {
		for _, name := range outputs {
			offer(p.Say(text.SpecTells, name), name == read[0], name, spec.Bits)
		}
		return options
	}
	for _, name := range outputs {
		isBit := !signals.FlipFlops && slices.Contains(read, name)
		toggled := slices.DeleteFunc(slices.Clone(outputs), func(other string) bool { return slices.Contains(read, other) == (other == name) })
		offer(p.Say(text.SpecIsABit, name), isBit, spec.Output, toggled)
	}
	offer(p.Say(text.SpecUseFlipFlops), signals.FlipFlops, spec.Output, own.FlipFlopNames(p.C))
	if slices.Reverse(read); len(read) > 1 {
		offer(p.Say(text.SpecReverse, strings.Join(read, " ")), false, spec.Output, read)
	}
	return options
}
