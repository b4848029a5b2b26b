package text

// The sentence under the diagram.
var (
	SayPowerOn = Message{
		"At power-on the flip-flops hold %s. The circuit is X and has the centre: press a key to play O.",
		"All'accensione i flip-flop contengono %s. Il circuito è X e ha il centro: premi un tasto per giocare O."}
	SayNoKey   = Message{"No key is down, so U = %s.", "Nessun tasto è premuto, quindi U = %s."}
	SayCentre  = Message{"Key 5 is wired to nothing, because X always has the centre: U stays %s.", "Il tasto 5 è scollegato, perché il centro è sempre di X: U resta %s."}
	SayKeyDown = Message{"Key %v goes down: line %s = %s. No gate has answered yet.", "Il tasto %v viene premuto: la linea %s vale %s. Nessuna porta ha ancora risposto."}
	SayEncoded = Message{"Key %v gives %s = %s, and Codifica Ingresso turns that into U = %s.", "Il tasto %v dà %s = %s, e Codifica Ingresso lo trasforma in U = %s."}
	SayNext    = Message{
		"U = %[1]s in %[2]s gives F = %[4]s, %[3]s. The flip-flops still hold %[2]s: they load on the rising edge.",
		"U = %[1]s nello %[2]s dà F = %[4]s, %[3]s. I flip-flop restano nello %[2]s: caricano sul fronte di salita."}
	SayNextHolds    = Message{"%s, so F = %s equals S: the state will hold.", "%s, quindi F = %s è uguale a S: lo stato non cambierà."}
	SayEdge         = Message{"CLK rises and the flip-flops load F: now S = %s, %s. The LEDs do not know yet.", "CLK sale e i flip-flop caricano F: ora S = %s, %s. I LED non lo sanno ancora."}
	SayEdgeHolds    = Message{"CLK rises, and the flip-flops keep what they had: S = %s, %s.", "CLK sale, e i flip-flop mantengono ciò che avevano: S = %s, %s."}
	SayConvert      = Message{"Converti Stato turns %s into nine cell codes, then into rows of dots, and packs the rows into strings.", "Converti Stato trasforma lo %s in nove codici di casella, poi in righe di punti, e comprime le righe in stringhe."}
	SayConvertHolds = Message{"Converti Stato still reads %s, so none of its outputs changes.", "Converti Stato legge ancora lo %s, quindi nessuna sua uscita cambia."}

	SayMove       = Message{"You played %v and the circuit replied %v: %s holds both moves.", "Hai giocato %v e il circuito ha risposto %v: lo %s contiene entrambe le mosse."}
	SayYourMove   = Message{"Your move.", "Tocca a te."}
	SayXWins      = Message{"X wins on %s.", "X vince su %s."}
	SayOWins      = Message{"You played %v and win on %s, in %s!", "Hai giocato %v e vinci su %s, nello %s!"}
	SayDraw       = Message{"It is a draw.", "È un pareggio."}
	SayPressReset = Message{"Press R for a new game.", "Premi R per una nuova partita."}
	SayReset      = Message{"Reset has led to %s, through the same logic as any other key.", "Reset ha portato allo %s, attraverso la stessa logica di ogni altro tasto."}
	SayUnchanged  = Message{"%s, so the machine stays in %s and the LEDs do not change.", "%s, quindi la macchina resta nello %s e i LED non cambiano."}
	SayInvalid    = Message{"In %s the LEDs show a board that no game could give.", "Nello %s i LED mostrano una griglia che nessuna partita può dare."}
	SayStrange    = Message{"The machine has gone to %s. That is wrong: the LEDs should show your move and one reply.", "La macchina è passata allo %s. È un errore: i LED dovrebbero mostrare la tua mossa e una sola risposta."}

	HeldNoKey      = Message{"No key is down", "Nessun tasto è premuto"}
	HeldCentre     = Message{"Key 5 is wired to nothing", "Il tasto 5 è scollegato"}
	HeldAtStart    = Message{"The game is already at its start", "La partita è già all'inizio"}
	HeldResetFails = Message{"Reset has no effect", "Reset non ha effetto"}
	HeldGameOver   = Message{"The game is over", "La partita è finita"}
	HeldTaken      = Message{"Cell %v is taken", "La casella %v è occupata"}
	HeldFree       = Message{"Cell %v looks free but its key has no effect", "La casella %v sembra libera ma il suo tasto non ha effetto"}

	SayTick     = Message{"Tick %d. %s", "Tick %d. %s"}
	TickFirst   = Message{"The first clock begins, with CLK low and no key down.", "Inizia il primo clock, con CLK basso e nessun tasto premuto."}
	TickFall    = Message{"CLK falls and the last key comes up. The flip-flops ignore a falling edge.", "CLK scende e l'ultimo tasto viene rilasciato. I flip-flop ignorano il fronte di discesa."}
	TickRise    = Message{"F has settled, so CLK rises. The flip-flops need one tick to answer.", "F è stabile, quindi CLK sale. Ai flip-flop serve un tick per rispondere."}
	TickQuiet   = Message{"No gate switches: the clock allows for the longest path, and this change took a shorter one.", "Nessuna porta commuta: il clock attende il percorso più lungo, e questa volta ne è bastato uno più breve."}
	TickSwitch  = Message{"The change reaches the next gates. These switch: %s.", "Il cambiamento arriva alle porte successive. Commutano: %s."}
	TickGatesIn = Message{"%s in %s", "%s in %s"}
	TickSettled = Message{"F has now settled.", "Ora F è stabile."}

	GlitchCell = Message{
		"A glitch: cell %d passes through code %s, because paths with an inverter are one tick slower.",
		"Un glitch: la casella %d passa per il codice %s, perché i percorsi con un invertitore sono più lenti di un tick."}
	GlitchAllLit = Message{
		"A glitch: cell %d passes through code %s, which lights all 49 LEDs, because paths with an inverter are one tick slower.",
		"Un glitch: la casella %d passa per il codice %s, che accende tutti i 49 LED, perché i percorsi con un invertitore sono più lenti di un tick."}
	GlitchMatrix = Message{"The glitch travels on to matrix %d. It lasts one gate delay, too short for any eye.", "Il glitch prosegue verso la matrice %d. Dura il ritardo di una porta: nessun occhio lo vede."}
	GlitchNext   = Message{"A glitch: F passes through %s. It does no harm, since no edge comes until F has settled.", "Un glitch: F passa per %s. Non fa danni, perché il fronte arriva solo quando F è stabile."}
)
