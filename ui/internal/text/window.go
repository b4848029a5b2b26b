package text

// The window's menus and dialogs.
var (
	NoDisplay     = Message{"there is no display for the window (DISPLAY is not set); \"tris help\" lists the commands that need none", "non c'è uno schermo per la finestra (DISPLAY non è impostata); \"tris help\" elenca i comandi che ne fanno a meno"}
	DisplayFailed = Message{"the display does not answer, so the window cannot open (%v)", "lo schermo non risponde, quindi la finestra non si può aprire (%v)"}
	NoOpenGL      = Message{"the window needs OpenGL 2.1, which this display lacks; install the graphics driver, or Mesa for software rendering", "la finestra richiede OpenGL 2.1, che su questo schermo manca; installa il driver grafico, o Mesa per il rendering software"}

	MenuFile       = Message{"File", "File"}
	MenuQuit       = Message{"Quit", "Esci"}
	MenuView       = Message{"View", "Vista"}
	MenuSystemLook = Message{"System theme", "Tema di sistema"}
	MenuLightLook  = Message{"Light theme", "Tema chiaro"}
	MenuDarkLook   = Message{"Dark theme", "Tema scuro"}
)
