package text

// The views inside the blocks, the states and the tables.
var (
	TabCircuit      = Message{"Circuit", "Circuito"}
	TabStates       = Message{"States", "Stati"}
	TabTables       = Message{"Tables", "Tabelle"}
	PageState       = Message{"This state", "Questo stato"}
	PageTree        = Message{"All states", "Tutti gli stati"}
	PageTransitions = Message{"Transitions", "Transizioni"}
	PageBinary      = Message{"In binary", "In binario"}
	PageFlat        = Message{"Truth table", "Tabella di verità"}
	PageEncoder     = Message{"Encoder", "Codifica"}
	PageCells       = Message{"S to Y", "Da S a Y"}
	LookInside      = Message{"Click a block to look inside", "Clicca un blocco per guardarci dentro"}
	ShowCodes       = Message{"Codes", "Codici"}
	CriticalPath    = Message{"Critical path", "Percorso critico"}
	AllTerms        = Message{"All terms", "Tutti i termini"}
	Fit             = Message{"Fit", "Adatta"}

	OneTerm           = Message{"%d term", "%d termine"}
	Terms             = Message{"%d terms", "%d termini"}
	ShortestPeriod    = Message{"Shortest clock period: %d ticks", "Periodo minimo del clock: %d tick"}
	PeriodWhy         = Message{"One tick for each gate on the critical path, the slowest way to a D input:", "Un tick per ogni porta del percorso critico, il più lento verso un ingresso D:"}
	FoldedTerms       = Message{"%d more terms, all at 0", "altri %d termini, tutti a 0"}
	FoldedHidden      = Message{"%d more terms", "altri %d termini"}
	Minimised         = Message{"Terms: %d before minimising, %d after (the proven minimum).", "Termini: %d prima di minimizzare, %d dopo (minimo dimostrato)."}
	MinimisedUnproven = Message{"Terms: %d before minimising, %d after (not proven minimal).", "Termini: %d prima di minimizzare, %d dopo (minimo non dimostrato)."}
	EquationCut       = Message{"… click for all the terms", "… clicca per tutti i termini"}
	ShowsCell         = Message{"%s gives the code of cell %d", "%s dà il codice della casella %d"}
	CodeBlank         = Message{"empty", "vuota"}
	CodeX             = Message{"X, the circuit", "X, il circuito"}
	CodeO             = Message{"O, the player", "O, il giocatore"}
	CodeAll           = Message{"fault or glitch", "guasto o glitch"}
	RowNumber         = Message{"row %d", "riga %d"}
	StringOf          = Message{"String %s: %d bits", "Stringa %s: %d bit"}

	NoSuchState    = Message{"The flip-flops hold %s, the code of no state. Only a fault leads here.", "I flip-flop contengono %s, che non è il codice di nessuno stato. Solo un guasto porta qui."}
	HoldLoop       = Message{"No key, key 5 or a taken cell: the state holds.", "Nessun tasto, il tasto 5 o una casella occupata: lo stato resta."}
	HoldOver       = Message{"The game is over: every input but Reset holds the state.", "La partita è finita: ogni ingresso tranne Reset lascia lo stato com'è."}
	SideOpenings   = Message{"side openings, in four rotations; a line marks a win", "aperture di lato, in quattro rotazioni; una linea indica una vittoria"}
	CornerOpenings = Message{"corner openings, in four rotations; a dashed edge marks a draw", "aperture di spigolo, in quattro rotazioni; il tratteggio indica un pareggio"}

	ColumnKey     = Message{"Key", "Tasto"}
	ColumnState   = Message{"State", "Stato"}
	ColumnMeaning = Message{"State → next", "Stato → futuro"}
	DontCare      = Message{"don't care", "indifferenza"}
	CoveredBy     = Message{"The product terms that cover the row %s:", "I termini prodotto che coprono la riga %s:"}
	CoveredByNone = Message{"No product term covers the row %s, so every output is 0.", "Nessun termine prodotto copre la riga %s, quindi ogni uscita è 0."}

	UnknownView    = Message{"there is no view %q; the views are: %s", "la vista %q non esiste; le viste sono: %s"}
	UnknownPicture = Message{"%q must end in .svg or .png", "%q deve finire in .svg o .png"}
)

// The chain of causes.
var (
	Why       = Message{"Why?", "Perché?"}
	TipWhy    = Message{"Follow an LED, a bit or a wire back to its cause (W)", "Risali da un LED, un bit o un filo alla sua causa (W)"}
	WhyTitle  = Message{"Why is %s = %s?", "Perché %s = %s?"}
	WhyHint   = Message{"Click any LED, bit or wire", "Clicca un LED, un bit o un filo"}
	WhyHidden = Message{"The causes stay hidden, since they would give the answer away.", "Le cause restano nascoste, perché svelerebbero la risposta."}
	Watch     = Message{"Add to timing", "Aggiungi ai tempi"}
	Unwatch   = Message{"Remove from timing", "Togli dai tempi"}
	TermOf    = Message{"%s term %d", "%s termine %d"}

	BecauseStuck    = Message{"a fault holds it there", "un guasto lo blocca così"}
	BecauseConstant = Message{"it is a constant", "è una costante"}
	BecauseDriver   = Message{"cell %d, row %d, column %d follows its multiplexer", "casella %d, riga %d, colonna %d: segue il suo MUX"}
	BecauseMux      = Message{"%s chooses it for %s", "%s lo sceglie con %s"}
	BecausePowerOn  = Message{"it has not changed since power-on", "non è cambiato dall'accensione"}
	BecauseLoaded   = Message{"loaded at clock %d from %s", "caricato al clock %d da %s"}
	BeforeEdge      = Message{"before edge %d, %s", "prima del fronte %d, %s"}
	NotOf           = Message{"%s, in %s", "%s, in %s"}
	BecauseClock    = Message{"it is the clock", "è il clock"}
	BecauseKeyDown  = Message{"key %v is down at clock %d", "il tasto %v è premuto al clock %d"}
	BecauseKeyUp    = Message{"key %v is up at clock %d", "il tasto %v non è premuto al clock %d"}
	BecauseNeeds    = Message{"needs %s", "vuole %s"}
	BecauseGate     = Message{"%s of %s", "%s di %s"}
	BecauseTerm     = Message{"its term %d is 1", "il suo termine %d vale 1"}
	BecauseAllZero  = Message{"no term is 1", "nessun termine a 1"}
	BecauseNoTerm   = Message{"no term is 1. Nearest:", "nessun termine a 1. I più vicini:"}
)
