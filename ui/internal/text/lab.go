package text

// The Lab.
var (
	TabLab       = Message{"Lab", "Lab"}
	PageStrategy = Message{"Strategy", "Strategia"}
	PageCodes    = Message{"State codes", "Codifica degli stati"}
	PageFaults   = Message{"Faults", "Guasti"}

	TheOriginal    = Message{"This is the original machine. Whatever you change here, one click restores it.", "Questa è la macchina originale. Qualunque cosa tu cambi qui, un clic la ripristina."}
	NotTheOriginal = Message{"Not the original machine:", "Non è la macchina originale:"}
	Restore        = Message{"Restore", "Ripristina"}
	OtherStrategy  = Message{"another strategy", "altra strategia"}
	HiddenFault    = Message{"a hidden fault", "un guasto nascosto"}
	StuckAt        = Message{"%s stuck at %s", "%s bloccato a %s"}
	SeveralStuck   = Message{"%d stuck wires", "%d fili bloccati"}
	BackToBinary   = Message{"The machine is back on binary codes: %s.", "La macchina è tornata ai codici binari: %s."}
	TwoNotices     = Message{"%s %s", "%s %s"}
	NetsGone       = Message{"Left out, because this machine has no such net: %s", "Tralasciato, perché questa macchina non ha un segnale con questo nome: %s"}

	PickPosition  = Message{"1. Pick a position", "1. Scegli una posizione"}
	PlayersMove   = Message{"The player's move %d", "Mossa %d del giocatore"}
	PickReply     = Message{"2. Click another reply", "2. Clicca un'altra risposta"}
	NoReplyLeft   = Message{"O has won: no reply", "Ha vinto O: nessuna risposta"}
	Rules         = Message{"Rules: %d", "Regole: %d"}
	DefaultRule   = Message{"Each holds in all four rotations. With no rule: win, else block, else the first free cell.", "Valgono nelle quattro rotazioni. Senza regola: vinci, o para, o prendi la prima casella libera."}
	Undo          = Message{"Undo", "Annulla"}
	ClearRules    = Message{"No rules", "Nessuna regola"}
	Synthesising  = Message{"Synthesising the gates…", "Sintesi delle porte in corso…"}
	NeverLoses    = Message{"Never loses: %d wins, %d draws", "Non perde mai: %d vittorie, %d pareggi"}
	ProvedOnGates = Message{"Proved on the gates, for every key in every state.", "Dimostrato sulle porte, per ogni tasto in ogni stato."}
	MachineSize   = Message{"%d states, %d flip-flops, %d terms.", "%d stati, %d flip-flop, %d termini."}
	LosesGames    = Message{"It can lose: %d of its %d games", "Può perdere: %d partite su %d"}
	BreaksRules   = Message{"It fails: %s", "Sbaglia: %s"}
	ShortestProof = Message{"The shortest way there: %s.", "La via più breve: %s."}
	AtPowerOn     = Message{"no key, just power-on", "nessun tasto, basta accendere"}
	OneIdleClock  = Message{"one clock with no key", "un clock senza tasti"}
	PressKeys     = Message{"press %v", "premi %v"}
	PressWithIdle = Message{"press %v, where 0 is a clock with no key", "premi %v, dove 0 è un clock senza tasti"}
	OpenCSV       = Message{"Open CSV", "Apri CSV"}
	SaveCSV       = Message{"Save CSV", "Salva CSV"}
	Replay        = Message{"Replay", "Rivedi"}

	CodingBinary    = Message{"binary codes", "codici binari"}
	CodingGray      = Message{"Gray codes", "codici Gray"}
	CodingMerged    = Message{"merged states", "stati equivalenti fusi"}
	CodingRotation  = Message{"rotation codes", "codici per rotazione"}
	CodingCompact   = Message{"compact codes", "codici compatti"}
	PickCodes       = Message{"Click a row to build it", "Clicca una riga per usarla"}
	ColumnFlipFlops = Message{"Flip-flops", "Flip-flop"}
	ColumnLiterals  = Message{"Literals", "Letterali"}
	ColumnTerms     = Message{"Terms", "Termini"}
	NotSearchedYet  = Message{"The search below finds them.", "Li trova la ricerca qui sotto."}
	SearchTitle     = Message{"Search for compact codes", "Cerca codici compatti"}
	SearchAbout     = Message{
		"Swaps the codes of two positions and counts the terms again. At first it keeps some worse swaps too, to escape dead ends.",
		"Scambia i codici di due posizioni e riconta i termini. All'inizio tiene anche qualche scambio peggiore, per uscire dai vicoli ciechi."}
	Search      = Message{"Search", "Cerca"}
	BestSoFar   = Message{"Best: %d", "Migliore: %d"}
	CancelledAt = Message{"cancelled at step %d of %d: the machine is unchanged", "annullata al passo %d di %d: la macchina non cambia"}
	StepOf      = Message{"step %d of %d", "passo %d di %d"}

	BreakAWire   = Message{"Break a wire", "Rompi un filo"}
	BreakAbout   = Message{"Stick a net at 0 or 1 below, or click any wire in the circuit. The effect reaches the LEDs through the gates.", "Blocca un segnale a 0 o a 1 qui sotto, o clicca un filo nel circuito. L'effetto arriva ai LED attraverso le porte."}
	StickAt      = Message{"Stick at %s", "Blocca a %s"}
	GuessStuck   = Message{"Is it stuck at %s?", "È bloccato a %s?"}
	Repair       = Message{"Repair", "Ripara"}
	ShowsAfter   = Message{"The shortest way to see it on the LEDs: %s.", "La via più breve per vederlo sui LED: %s."}
	NeverShows   = Message{"No keys can show it on the LEDs.", "Nessuna sequenza di tasti può mostrarlo sui LED."}
	FindTheFault = Message{"Find the fault", "Trova il guasto"}
	HuntTitle    = Message{"One of these nets is stuck", "Uno di questi segnali è bloccato"}
	HuntAbout    = Message{"Play, and watch the buses in the Circuit tab. Then click the value at which you think a net is stuck.", "Gioca, e osserva i bus nella scheda Circuito. Poi clicca il valore a cui pensi che un segnale sia bloccato."}
	GiveUp       = Message{"Give up", "Mi arrendo"}
	HuntWrong    = Message{"No: %s stuck at %d would behave differently. Keep looking.", "No: %s bloccato a %d si comporterebbe diversamente. Cerca ancora."}
	HuntRight    = Message{"Right! %s was stuck at %d.", "Giusto! %s era bloccato a %d."}
	HuntAlike    = Message{"Right! The fault was %s stuck at %d, and no keys can tell your guess from it.", "Giusto! Il guasto era %s bloccato a %d, e nessun tasto può distinguerlo dalla tua risposta."}
	HuntRevealed = Message{"%s was stuck at %d.", "%s era bloccato a %d."}
	MergedPairs  = Message{"ringed boards with one number are one merged state", "le griglie cerchiate con lo stesso numero sono un solo stato"}
)
