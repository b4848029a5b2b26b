package machines

import (
	"tris/circuit/export/note"
	"tris/ui/internal/text"
)

var noteMessages = [note.Count]text.Message{
	note.Moore:        text.LogisimMoore,
	note.Mealy:        text.LogisimMealy,
	note.UseSwitches:  text.LogisimUseSwitches,
	note.Starter:      text.LogisimStarter,
	note.Renamed:      text.LogisimRenamed,
	note.StateBits:    text.LogisimStateBits,
	note.State:        text.LogisimState,
	note.StartState:   text.LogisimStartState,
	note.Fault:        text.LogisimFault,
	note.HowStuck:     text.LogisimHowStuck,
	note.Stuck:        text.LogisimStuck,
	note.Credit:       text.LogisimCredit,
	note.CircuitFirst: text.LogisimCircuitFirst,
	note.PlayerFirst:  text.LogisimPlayerFirst,
	note.UseKeys:      text.LogisimUseKeys,
	note.Keypad:       text.LogisimKeypad,
	note.Latches:      text.LogisimLatches,
	note.Delay:        text.LogisimDelay,
	note.Encoder:      text.LogisimEncoder,
	note.Loop:         text.LogisimLoop,
	note.NextState:    text.LogisimNextState,
	note.Memory:       text.LogisimMemory,
	note.Sum:          text.LogisimSum,
	note.Constant:     text.LogisimConstant,
	note.Cells:        text.LogisimCells,
	note.CellCode:     text.LogisimCellCode,
	note.Glyph:        text.LogisimGlyph,
	note.Pack:         text.LogisimPack,
	note.Unpack:       text.LogisimUnpack,
}

// notesIn words a Logisim file's notes.
func notesIn(language text.Language) note.Words {
	return func(n note.Note, values ...string) string {
		args := make([]any, len(values))
		for i, value := range values {
			args[i] = value
		}
		return language.Say(noteMessages[n], args...)
	}
}
