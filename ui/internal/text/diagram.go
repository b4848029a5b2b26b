package text

// The block diagram and the keypad.
var (
	SubEncoder   = Message{"input encoder", "codificatore"}
	SubMSF       = Message{"finite-state machine", "macchina a stati finiti"}
	SubNextState = Message{"%d logic circuits", "%d reti logiche"}
	SubMemory    = Message{"%d D flip-flops", "%d flip-flop D"}
	SubDecoder   = Message{"state decoder", "decodifica dello stato"}
	SubCells     = Message{"%d circuits", "%d reti"}
	SubSymbols   = Message{"9 × 7 MUX", "9 × 7 MUX"}
	SubPack      = Message{"pack × 9", "9 blocchi"}
	SubUnpack    = Message{"to the LEDs", "verso i LED"}

	MeansInput      = Message{"%d: %s", "%d: %s"}
	MeansNoInput    = Message{"%d: unused", "%d: non usato"}
	MeansState      = Message{"state %d", "stato %d"}
	MeansNextState  = Message{"next state %d", "stato futuro %d"}
	MeansUnused     = Message{"unused code", "codice non usato"}
	MeansCells      = Message{"Y0…Y17 (01 X, 10 O)", "Y0…Y17 (01 X, 10 O)"}
	MeansRows       = Message{"9 × 7 rows", "9 × 7 righe"}
	MeansStrings    = Message{"9 × (28 + 21) bits", "9 × (28 + 21) bit"}
	UnusedCodeNamed = Message{"unused state code %d", "stato non usato %d"}
	NoKey           = Message{"no key", "nessuno"}
	KeyNamed        = Message{"key %v", "tasto %v"}
	NotWired        = Message{"not wired", "scollegato"}

	StatusPlaying = Message{"You are O. The circuit is X.", "Tu sei O. Il circuito è X."}
	StatusXWins   = Message{"X wins", "Vince X"}
	StatusOWins   = Message{"O wins!", "Vince O!"}
	StatusDraw    = Message{"A draw", "Pareggio"}
)
