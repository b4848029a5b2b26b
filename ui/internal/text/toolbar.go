package text

// The controls of time.
var (
	Back        = Message{"Back", "Indietro"}
	Step        = Message{"Step", "Avanti"}
	Run         = Message{"Run", "Avvia"}
	Pause       = Message{"Pause", "Pausa"}
	StepBy      = Message{"Step by", "Passo"}
	UnitClock   = Message{"Clock", "Clock"}
	UnitPhase   = Message{"Phase", "Fase"}
	UnitGate    = Message{"Gate", "Porta"}
	Speed       = Message{"Speed", "Velocità"}
	ClockNumber = Message{"Clock %d", "Clock %d"}

	PhaseEncode    = Message{"1 Encode", "1 Codifica"}
	PhaseNextState = Message{"2 Next state", "2 Stato futuro"}
	PhaseEdge      = Message{"Edge", "Fronte"}
	PhaseConvert   = Message{"3 Convert", "3 Converti"}
	PhaseDisplay   = Message{"4 Display", "4 Visualizza"}

	TipBack  = Message{"One step back (Left)", "Un passo indietro (Sinistra)"}
	TipStep  = Message{"One step on (Right or Space)", "Un passo avanti (Destra o Spazio)"}
	TipRun   = Message{"Play on from here, and play each press whole (P)", "Prosegui da qui, ed esegui ogni tasto per intero (P)"}
	TipPause = Message{"A press then only puts the key down (P)", "In pausa un tasto viene solo premuto (P)"}
	TipClock = Message{"A step is a whole clock", "Un passo è un clock intero"}
	TipPhase = Message{"A step is one phase, or the edge", "Un passo è una fase, o il fronte"}
	TipGate  = Message{"A step is one gate delay: glitches show", "Un passo è il ritardo di una porta: si vedono i glitch"}
	TipSpeed = Message{"Speed of the animation: far right is instant", "Velocità dell'animazione: tutto a destra è istantanea"}

	HistoryFull = Message{"The history is full, at %d clocks. Go back, or start a new lesson.", "La cronologia è piena: %d clock. Torna indietro, o inizia una nuova lezione."}
)
