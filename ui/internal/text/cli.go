package text

// The command line's help. Lines are broken by hand, within 80 columns.
var (
	HelpUsage    = Message{"Usage:", "Uso:"}
	HelpCommands = Message{"Commands:", "Comandi:"}
	HelpFlags    = Message{"Flags:", "Opzioni:"}
	HelpExamples = Message{"Examples:", "Esempi:"}

	HelpTris = Message{
		"Tris is a tic-tac-toe player built of logic gates. With no command it opens\nits window, on FILE if one is given.",
		"Tris è un giocatore di tris fatto di porte logiche. Senza comandi apre la sua\nfinestra, su FILE se è indicato."}

	HelpKeysArgument = Message{"KEYS...", "TASTI..."}
	HelpTraceSummary = Message{"Play keys on the gates and print each bus", "Gioca i tasti sulle porte e stampa ogni bus"}
	HelpTrace        = Message{
		`Plays the keys on the gates from power-on, one clock each. U, S and F are read
just before the rising edge; the state, Y and the board once settled after it.

KEYS are 1-9 for the cells, R for Reset and 0 for a clock with no key. Spaces,
commas and hyphens between them are ignored. A lone - reads standard input.`,
		`Gioca i tasti sulle porte dall'accensione, uno per clock. U, S e F sono letti
appena prima del fronte di salita; lo stato, Y e la griglia dopo, a regime.

I TASTI sono 1-9 per le caselle, R per Reset e 0 per un clock senza tasti.
Spazi, virgole e trattini sono ignorati. Un - da solo legge lo standard input.`}

	HelpFormatArgument = Message{"FORMAT", "FORMATO"}
	HelpExportSummary  = Message{"Write the circuit for Logisim, Verilog, VHDL and others", "Scrivi il circuito per Logisim, Verilog, VHDL e altri"}
	HelpExport         = Message{
		`Writes the circuit for another tool. FORMAT is one of:

  logisim                     a circuit to play, with buttons and LEDs
  verilog, verilog-testbench  the hardware, and a test bench that checks it
  vhdl, vhdl-testbench        likewise
  pla-next-state, pla-cells   the product terms of F and of Y, for Espresso
  vcd                         the waveforms of the keys given with --keys
  states, strategy            the state table and the rules, as CSV`,
		`Scrive il circuito per un altro strumento. FORMATO è uno tra:

  logisim                     un circuito da giocare, con pulsanti e LED
  verilog, verilog-testbench  l'hardware, e un test bench che lo verifica
  vhdl, vhdl-testbench        lo stesso
  pla-next-state, pla-cells   i termini prodotto di F e di Y, per Espresso
  vcd                         le forme d'onda dei tasti indicati con --keys
  states, strategy            la tabella degli stati e le regole, in CSV`}
	UnknownFormat  = Message{"there is no format %q; the formats are: %s", "il formato %q non esiste; i formati sono: %s"}
	KeysOnlyForVCD = Message{"vcd needs --keys, and no other format takes it", "vcd richiede --keys, che nessun altro formato accetta"}

	HelpViewArgument = Message{"VIEW", "VISTA"}
	HelpDrawSummary  = Message{"Draw a view as an SVG or PNG picture", "Disegna una vista come immagine SVG o PNG"}
	HelpDraw         = Message{
		`Draws a view once the keys have been played. VIEW is main, leds, states, timing
or the name of a block, such as MSF, F3 or C0. The file's name chooses SVG or
PNG; with no file, SVG goes to standard output.`,
		`Disegna una vista dopo aver giocato i tasti. VISTA è main, leds, states, timing
o il nome di un blocco, come MSF, F3 o C0. Il nome del file sceglie tra SVG e
PNG; senza file, l'SVG va sullo standard output.`}
	HelpFlagOutput = Message{"write to this `FILE`, not to standard output", "scrivi in questo `FILE`, non sullo standard output"}
	HelpFlagKeys   = Message{"play these `KEYS` first, from power-on", "gioca prima questi `TASTI`, dall'accensione"}

	HelpVerifySummary = Message{"Prove that the circuit plays fair and never loses", "Dimostra che il circuito rispetta le regole e non perde mai"}
	HelpVerify        = Message{
		`Tries every key, Reset and no key in every reachable state, on the gates, and
judges by the LEDs. If a game is lost or a rule is broken, it prints the
shortest key sequence that shows it and exits with status 1.`,
		`Prova ogni tasto, Reset e nessun tasto in ogni stato raggiungibile, sulle
porte, e giudica dai LED. Se una partita è persa o una regola è violata, stampa
la più breve sequenza di tasti che lo mostra ed esce con codice 1.`}

	HelpCommandArgument = Message{"[COMMAND]", "[COMANDO]"}
	HelpHelpSummary     = Message{"Explain a command", "Spiega un comando"}

	HelpFlagHelp    = Message{"Show this help", "Mostra questa guida"}
	HelpFlagVersion = Message{"Show the version", "Mostra la versione"}
	HelpFlagLang    = Message{"Choose the language (default: the system's)", "Sceglie la lingua (predefinita: quella del sistema)"}
	HelpFlagJSON    = Message{"Print JSON, which is never translated", "Stampa JSON, che non è mai tradotto"}

	HelpFlagStrategy = Message{"Play by the rules in this CSV `FILE`", "Gioca con le regole di questo `FILE` CSV"}
	HelpFlagEncoding = Message{"State codes by `NAME`: binary, gray, rotation or compact", "`NOME` della codifica: binary, gray, rotation o compact"}
	HelpFlagMerge    = Message{"Merge equivalent states (binary or gray only)", "Fonde gli stati equivalenti (solo binary o gray)"}
	HelpFlagFault    = Message{"Stick a net at 0 or 1, as in S0=1; may be repeated", "Blocca un segnale a 0 o 1, come S0=1; ripetibile"}
)

// What is wrong with a command line, its input or its output.
var (
	ArgUnknownFlag    = Message{"unknown flag %q", "opzione sconosciuta %q"}
	ArgNeedsValue     = Message{"--%s needs a value", "--%s richiede un valore"}
	ArgBadValue       = Message{"%q is not a value for --%s: use %s", "%q non è un valore per --%s: usa %s"}
	ArgNeedsCommand   = Message{"--%s needs a command: see tris help", "--%s richiede un comando: vedi tris help"}
	ArgUnexpected     = Message{"unexpected argument %q", "argomento inatteso %q"}
	ArgUnknownCommand = Message{"%q is not a command: see tris help", "%q non è un comando: vedi tris help"}
	ArgUnknownWord    = Message{"%q is neither a command nor a file: see tris help", "%q non è né un comando né un file: vedi tris help"}
	ArgNoKeys         = Message{"no keys to play: try tris trace 2 7 1", "nessun tasto da giocare: prova tris trace 2 7 1"}
	ArgUnreadableFile = Message{"cannot read %q: %s", "impossibile leggere %q: %s"}
	ArgFileHasMachine = Message{"--%s cannot go with %q, which has its own machine", "--%s non si può usare con %q, che ha già la sua macchina"}
	StdinFailed       = Message{"cannot read standard input: %s", "impossibile leggere lo standard input: %s"}
	StdoutFailed      = Message{"cannot write standard output: %s", "impossibile scrivere sullo standard output: %s"}
)

// SearchingCodes is the progress line of --encoding compact.
var SearchingCodes = Message{"Searching for compact codes: %d%%, %d terms", "Ricerca dei codici compatti: %d%%, %d termini"}

// The columns and results of tris trace.
var (
	TraceClock  = Message{"clock", "clock"}
	TraceKey    = Message{"key", "tasto"}
	TraceState  = Message{"state", "stato"}
	TraceBoard  = Message{"board", "griglia"}
	TraceResult = Message{"result", "esito"}

	TracePlaying = Message{"playing", "in corso"}
	TraceXWins   = Message{"X wins", "vince X"}
	TraceOWins   = Message{"O wins", "vince O"}
	TraceDraw    = Message{"draw", "pareggio"}
	TraceInvalid = Message{"invalid", "non valida"}
)

// The report of tris verify.
var (
	VerifyPassed = Message{"OK: the circuit keeps to the rules and never loses.", "OK: il circuito rispetta le regole e non perde mai."}
	VerifyFailed = Message{"FAILED: %s.", "FALLITO: %s."}

	VerifyKeys     = Message{"Shortest keys", "Sequenza più breve"}
	VerifyBoard    = Message{"Board shown", "Griglia mostrata"}
	VerifyStates   = Message{"Reachable states", "Stati raggiungibili"}
	VerifyFlops    = Message{"Flip-flops", "Flip-flop"}
	VerifyGames    = Message{"Games", "Partite"}
	VerifyXWins    = Message{"X wins", "Vittorie di X"}
	VerifyDraws    = Message{"Draws", "Pareggi"}
	VerifyOWins    = Message{"O wins", "Vittorie di O"}
	VerifyTerms    = Message{"Product terms", "Termini prodotto"}
	VerifyLiterals = Message{"Literals", "Letterali"}

	BreachBadStart        = Message{"power-on does not show a lone X in the centre", "all'accensione non appare la sola X al centro"}
	BreachResetFailed     = Message{"Reset does not bring back the starting board", "Reset non riporta alla griglia iniziale"}
	BreachGarbled         = Message{"a matrix shows neither X, O nor a blank", "una matrice non mostra né X, né O, né una casella vuota"}
	BreachMarkVanished    = Message{"a mark vanishes", "un simbolo scompare"}
	BreachMarkOverwritten = Message{"a mark is overwritten", "un simbolo viene sovrascritto"}
	BreachMoveIgnored     = Message{"the player's move does not appear", "la mossa del giocatore non appare"}
	BreachStrayMark       = Message{"a mark appears out of turn", "un simbolo appare fuori turno"}
	BreachNoReply         = Message{"the circuit does not reply", "il circuito non risponde"}
	BreachDoubleReply     = Message{"the circuit replies more than once", "il circuito risponde più di una volta"}
	BreachGameLost        = Message{"the circuit loses a game", "il circuito perde una partita"}
)
