package text

// The built-in lessons.
var (
	NoteStartName  = Message{"The start", "L'inizio"}
	NoteThreatName = Message{"A threat", "Una minaccia"}
	NoteForkName   = Message{"Two threats", "Due minacce"}
	NoteBlockName  = Message{"A block", "Una parata"}
	NoteLastName   = Message{"The last choice", "L'ultima scelta"}

	TourTitle = Message{"Guided tour: key 2 through the four phases", "Visita guidata: il tasto 2 nelle quattro fasi"}
	TourStart = Message{
		"The whole game is in the seven bits of S. Press Step to follow key 2 from the keypad to the LEDs.",
		"Tutta la partita sta nei sette bit di S. Premi Avanti per seguire il tasto 2 dalla tastiera ai LED."}
	TourEncode = Message{
		"Nine lines, at most one of them at 1, become a number of four bits. Four OR gates are enough.",
		"Nove linee, al più una a 1, diventano un numero di quattro bit. Bastano quattro porte OR."}
	TourNext = Message{
		"F has changed and S has not. The logic only proposes the next state: it could wait here for ever.",
		"F è cambiato, S no. La logica si limita a proporre lo stato futuro: potrebbe aspettare qui per sempre."}
	TourEdge = Message{
		"Only the rising edge moves the state. Go Back and Step again, and watch S copy F.",
		"Solo il fronte di salita cambia lo stato. Torna Indietro e poi Avanti, e guarda S copiare F."}
	TourConvert = Message{
		"The outputs depend on S alone: this is a Moore machine. Each cell gets two bits, which choose its glyph.",
		"Le uscite dipendono solo da S: è una macchina di Moore. Ogni casella riceve due bit, che ne scelgono il simbolo."}
	TourDisplay = Message{
		"One change of state has drawn both your O and the circuit's X. Now press a key and step through it yourself.",
		"Un solo cambio di stato ha disegnato sia la tua O sia la X del circuito. Ora premi un tasto e seguilo da te."}

	SideTitle  = Message{"Caso Lato: a side opening always loses", "Caso Lato: chi apre di lato perde sempre"}
	SideStart  = Message{"The player opens on a side. See why that loses by force.", "Il giocatore apre su un lato. Vediamo perché perde per forza."}
	SideThreat = Message{"X takes 3 and threatens 3-5-7. Any move but 7 loses at once.", "X prende il 3 e minaccia 3-5-7. Ogni mossa diversa dal 7 perde subito."}
	SideFork   = Message{"X takes 9 and threatens both 1-5-9 and 3-6-9. One move cannot stop both.", "X prende il 9 e minaccia sia 1-5-9 sia 3-6-9. Una mossa non può fermarle entrambe."}
	SideWin    = Message{"O stops one line and X completes the other. Go back and try 6 instead.", "O ferma una linea e X completa l'altra. Torna indietro e prova il 6."}

	CornerTitle  = Message{"Caso Spigolo: the drawn game", "Caso Spigolo: la partita pareggiata"}
	CornerStart  = Message{"A corner is the only opening that can draw, and only with three exact moves after it.", "Solo aprendo in uno spigolo si può pareggiare, e solo con tre mosse esatte dopo."}
	CornerThreat = Message{"X takes 3 and threatens 3-5-7, so O must play 7.", "X prende il 3 e minaccia 3-5-7, quindi O deve giocare 7."}
	CornerBlock  = Message{"O threatened 1-4-7. X blocks at 4, and so threatens 4-5-6.", "O minacciava 1-4-7. X para nel 4, e così minaccia 4-5-6."}
	CornerLast   = Message{"Two cells are left: 8 draws and 9 loses.", "Restano due caselle: con l'8 si pareggia, con il 9 si perde."}
	CornerDraw   = Message{"The board is full. With its three rotations, this is the only game that X does not win.", "La griglia è piena. Con le sue tre rotazioni, è l'unica partita che X non vince."}
)

// The built-in lesson on a machine with no rules.
var (
	NoRulesTitle = Message{"No rules: a machine that can lose", "Senza regole: una macchina che può perdere"}
	NoRulesStart = Message{"This machine only wins if it can, else blocks, else takes the first free cell. Is that enough?", "Questa macchina vince se può, altrimenti para, altrimenti prende la prima casella libera. Basta?"}
	NoRulesOpen  = Message{"With nothing to win or block, X takes the first free cell.", "Senza nulla da vincere o parare, X prende la prima casella libera."}
	NoRulesFork  = Message{"O threatened both 1-4-7 and 7-8-9, and X could block only one.", "O minacciava sia 1-4-7 sia 7-8-9, e X ha potuto pararne una sola."}
	NoRulesLost  = Message{"O wins. In the Lab tab, change one reply so that the machine never loses.", "Vince O. Nella scheda Lab cambia una risposta, in modo che la macchina non perda mai."}
)
