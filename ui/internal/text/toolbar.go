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

	Predict    = Message{"Predict", "Prevedi"}
	Timing     = Message{"Timing", "Tempi"}
	TipPredict = Message{"Hide what the next step changes (Q)", "Nascondi ciò che cambia al prossimo passo (Q)"}
	TipTiming  = Message{"Show or hide the timing diagram (T)", "Mostra o nascondi il diagramma temporale (T)"}
	TipPresent = Message{"Present on the full screen (F5); Esc leaves", "Presenta a schermo intero (F5); Esc per uscire"}

	KeysRow    = Message{"Keys", "Tasti"}
	TipRadix   = Message{"Binary, decimal or hexadecimal", "Binario, decimale o esadecimale"}
	TipZoomIn  = Message{"Zoom in", "Ingrandisci"}
	TipZoomOut = Message{"Zoom out", "Rimpicciolisci"}
	TipEarlier = Message{"Earlier clocks", "Clock precedenti"}
	TipLater   = Message{"Later clocks", "Clock successivi"}
	TipGlitch  = Message{"A passing value, because some paths are slower than others. Step by gate to see it.", "Un valore di passaggio, perché certi percorsi sono più lenti di altri. Col passo Porta lo vedi."}
	TipRows    = Message{"More rows", "Altre righe"}

	TipBookmark     = Message{"Add or edit a bookmark here (Ctrl+B)", "Aggiungi o modifica un segnalibro qui (Ctrl+B)"}
	NextBookmark    = Message{"Next bookmark: %s", "Prossimo segnalibro: %s"}
	NoMoreBookmarks = Message{"No bookmark ahead.", "Nessun segnalibro più avanti."}

	PredictIdle    = Message{"Press a key while paused, then predict each step.", "Premi un tasto in pausa, poi prevedi ogni passo."}
	PredictNothing = Message{"The next step changes no bus. Why not?", "Il prossimo passo non cambia nessun bus. Perché?"}
	PredictAsk     = Message{"In %s, with input %s: predict %s. Click the ? bits in the circuit; Step reveals.", "Nello %s, con ingresso %s: prevedi %s. Clicca i bit ? nel circuito; Avanti svela."}
	PredictScore   = Message{"Bits right: %d of %d.", "Bit giusti: %d su %d."}

	HistoryFull = Message{"The history is full, at %d clocks. Go back, or start a new lesson.", "La cronologia è piena: %d clock. Torna indietro, o inizia una nuova lezione."}
)
