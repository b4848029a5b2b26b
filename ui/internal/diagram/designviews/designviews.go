// Package designviews draws the Design tab: the steps from a state table to gates.
package designviews

import (
	"tris/ui/internal/diagram/kit"
	"tris/ui/internal/lesson"
	"tris/ui/internal/own"
	"tris/ui/internal/text"
)

func designOf(p *kit.Pen) own.Design {
	return p.Lab.Machine.Design().(own.Design) // only an own machine has the tab
}

// tryButton hides the answer, or shows it again.
func tryButton(p *kit.Pen, trying bool, toggled lesson.Action) []kit.Button {
	label := text.LetMeTry
	if trying {
		label = text.ShowMe
	}
	return []kit.Button{{Label: p.Say(label), Action: toggled}}
}

// sayOnScreen words a hint about clicking or typing, which a picture leaves out.
func sayOnScreen(p *kit.Pen, hint text.Message) string {
	if p.Paper {
		return ""
	}
	return p.Say(hint)
}
