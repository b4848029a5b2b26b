package text

// Reading and writing the user's files.
var (
	WriteFailed    = Message{"cannot write %s: %s", "impossibile scrivere %s: %s"}
	FileWritten    = Message{"Saved as %s", "Salvato in %s"}
	TooManyMarks   = Message{"a lesson holds at most %d bookmarks", "una lezione contiene al più %d segnalibri"}
	FileTooBig     = Message{"it is larger than the limit of 1 MB", "supera il limite di 1 MB"}
	FileEmpty      = Message{"it is empty", "è vuoto"}
	NotALesson     = Message{"it is not a Tris lesson", "non è una lezione di Tris"}
	LessonCutShort = Message{"it is cut short", "è troncato"}
	LessonNotJSON  = Message{"line %d is not valid JSON", "la riga %d non è JSON valido"}
	LessonNewer    = Message{"a newer Tris saved it, in format %d; this one reads up to format %d", "è stato salvato da un Tris più recente, nel formato %d; questo legge fino al formato %d"}
	LessonTooBig   = Message{"the lesson would pass the limit of 1 MB; shorten its notes or delete bookmarks", "la lezione supererebbe il limite di 1 MB; accorcia le note o elimina dei segnalibri"}
	BadField       = Message{"its field %q has a wrong value", "il campo %q ha un valore errato"}
	InBookmark     = Message{"bookmark %q: %s", "segnalibro %q: %s"}
	TooManyClocks  = Message{"it has %d clocks, and the limit is %d", "ha %d clock, e il limite è %d"}

	OpenTitle     = Message{"Open", "Apri"}
	SaveTitle     = Message{"Save", "Salva"}
	Cancel        = Message{"Cancel", "Annulla"}
	Close         = Message{"Close", "Chiudi"}
	FileName      = Message{"Name or path", "Nome o percorso"}
	ParentFolder  = Message{"Up", "Su"}
	HomeFolder    = Message{"Home", "Home"}
	LessonFile    = Message{"lesson.tris", "lezione.tris"}
	Replace       = Message{"Replace", "Sostituisci"}
	AskReplace    = Message{"%s already exists. Replace it?", "%s esiste già. Sostituirlo?"}
	UnsavedTitle  = Message{"Unsaved changes", "Modifiche non salvate"}
	AskUnsaved    = Message{"This lesson has bookmarks or edits that are not saved.", "Questa lezione ha segnalibri o modifiche non salvati."}
	Discard       = Message{"Discard", "Non salvare"}
	ProblemTitle  = Message{"That did not work", "Operazione non riuscita"}
	BookmarkTitle = Message{"Bookmark", "Segnalibro"}
	BookmarkName  = Message{"Name", "Nome"}
	BookmarkNote  = Message{"Note", "Nota"}
	Delete        = Message{"Delete", "Elimina"}
	Done          = Message{"OK", "OK"}
)
