package parser

import "strings"

// A Scanner reads a command line in order. It checks each value, and stores nothing.
type Scanner struct {
	// Option is what the last call of Next found.
	Option Option
	// Spelling is how it was written, such as "-o". An abbreviation is given in full.
	Spelling string
	// Value is the one that was written, if HasValue. Meaning is that, or else the one that the spelling stands for.
	Value, Meaning string
	HasValue       bool
	// AfterDashes says that "--" has been passed.
	AfterDashes bool

	in      scope
	args    []string
	letters string    // what is left of a cluster of short options
	pending *spelling // what is left of a shortcut
	setting setting
	isFound bool
	err     *Error

	isPastOptions bool
	operands      int
	allOperands   int    // how many there will be, or 0 if that is not known
	lastOperand   string // or else the first that is one too many
}

// NewScanner returns a scanner for some arguments, without the program's name.
func NewScanner(args []string) *Scanner { return &Scanner{in: paramTable.In(root), args: args} }

// Next moves on to the next option or operand. It returns false at the end, for an error, and for a request for help.
func (s *Scanner) Next() bool {
	s.isFound = false
	for s.err == nil && !s.isFound && s.hasMore() {
		s.err = s.step()
	}
	//paramcat:only operands
	if s.err == nil && !s.isFound {
		s.err = s.checkEnd()
	}
	return s.err == nil && s.isFound
}

// Err returns the [*Error] that stopped the scanner, or nil.
func (s *Scanner) Err() error {
	if s.err == nil {
		return nil
	}
	return s.err
}

// Int returns the step's value as a number: a bool is 0 or 1, and an enum's choices count from 0.
func (s *Scanner) Int() int64 { return s.setting.value.Int }

// Refuse stops the scanner, with an error that names the step and gives a reason.
func (s *Scanner) Refuse(reason error) {
	s.err = s.in.refuseFor(reason, s.setting.spelling, s.Spelling, s.Meaning)
}

func (s *Scanner) hasMore() bool { return len(s.args) > 0 || s.letters != "" || s.pending != nil }

func (s *Scanner) take() string {
	arg := s.args[0]
	s.args = s.args[1:]
	return arg
}

func (s *Scanner) step() *Error {
	//paramcat:only bundles
	if s.pending != nil {
		return s.bare(s.pending)
	}
	if s.letters != "" {
		return s.nextLetter()
	}
	switch arg := s.take(); {
	case s.isPastOptions || len(arg) < 2 || arg[0] != '-':
		return s.operand(arg)
	case arg == "--":
		s.AfterDashes = true
		s.isPastOptions = true
		//paramcat:only shared
		if s.in.node().Program == "" {
			s.unnamed(arg)
		}
		return nil
	//paramcat:only completion
	case arg == completionFlag:
		e := s.in.refuse(CompletionWanted, nil, arg, "")
		e.words = s.args
		return e
	//paramcat:only go-flag
	case s.in.GoFlag:
		return s.long(arg[strings.LastIndexByte(arg[:2], '-'):]) // two dashes are as good as one
	case arg[1] == '-':
		return s.long(arg)
	default:
		return s.oneDash(arg)
	}
}

func (s *Scanner) found(option Option, spelling, meaning string, hasValue bool) {
	s.isFound = true
	s.Option = option
	s.Spelling = spelling
	s.Meaning = meaning
	s.HasValue = hasValue
	s.Value = ""
	if hasValue {
		s.Value = meaning
	}
}

func (s *Scanner) unnamed(arg string) {
	s.setting = setting{}
	s.found(Operand, "", arg, true)
}

func (s *Scanner) operand(arg string) *Error {
	//paramcat:only commands
	if isCommand, err := s.enterCommand(arg); isCommand {
		return err
	}
	//paramcat:only options-first
	s.isPastOptions = s.isPastOptions || s.in.node().OptionsFirst
	//paramcat:only operands
	s.countOperand(arg)
	//paramcat:only named-operands
	if named := s.namedOperand(); named != nil {
		return s.value(named, arg, true)
	}
	s.unnamed(arg)
	return nil
}

func (s *Scanner) long(arg string) *Error {
	name, text, hasValue := strings.Cut(arg, "=")
	//paramcat:only params
	if name == "--param" && s.in.HasParams {
		return s.parameter(text, hasValue)
	}
	switch found := s.in.Find(name); {
	//paramcat:only abbreviations
	case found == nil && s.in.Abbreviations:
		return s.abbreviated(arg, name)
	case found == nil:
		return s.unknown(arg)
	case hasValue && found.Form == bareForm:
		return s.in.refuse(UnwantedValue, found, name, text)
	case hasValue:
		return s.value(found, text, true)
	default:
		return s.withoutJoinedValue(found)
	}
}

func (s *Scanner) parameter(written string, isJoined bool) *Error {
	if !isJoined && len(s.args) > 0 {
		written = s.take()
	}
	found, text, err := s.in.cutSetting(written, paramForm)
	if err != nil {
		return err
	}
	return s.value(found, text, true)
}

// bare takes a spelling that has no value written.
func (s *Scanner) bare(found *spelling) *Error {
	//paramcat:only bundles
	s.pending = found.Next
	return s.value(found, found.Implies, false)
}

func (s *Scanner) value(found *spelling, text string, isWritten bool) *Error {
	//paramcat:only version
	if found.Option == versionOption {
		return s.in.refuse(VersionWanted, nil, found.Text, *s.in.Version)
	}
	//paramcat:only program
	if found.Option == helpOption {
		//paramcat:only commands
		s.enterCommandsAhead()
		return s.in.helpRequest(found.Text, text)
	}
	s.found(found.Option, found.Text, text, isWritten)
	//paramcat:only abbreviations
	s.Meaning = s.in.choiceStartingWith(found, text)
	err := s.in.read(&s.setting, found, found.Text, s.Meaning)
	s.setting.isBare = !isWritten
	return err
}

func (s *Scanner) oneDash(arg string) *Error {
	//paramcat:only words
	if found := s.in.findWord(arg); found != nil {
		return s.word(found, arg)
	}
	//paramcat:only words
	if s.in.resemblesWord(arg) {
		return s.unknown(arg)
	}
	if s.in.wrongLetter(arg) > 0 {
		return s.unknown(arg)
	}
	s.letters = arg[1:]
	return s.nextLetter()
}

func (in scope) short(letter byte) *spelling {
	found := in.Find(string([]byte{'-', letter}))
	//paramcat:only digits
	if found == nil && isDigit(letter) {
		return in.Find(digitsFlag)
	}
	return found
}

// wrongLetter returns where a cluster has a letter that is no option, or else 0.
// What follows one that takes a value is that value.
func (in scope) wrongLetter(arg string) int {
	for i := 1; i < len(arg); i++ {
		switch found := in.short(arg[i]); {
		case found == nil:
			return i
		case found.Form != bareForm && found.Text != digitsFlag:
			return 0
		}
	}
	return 0
}

const digitsFlag = "-NUM"

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func (s *Scanner) nextLetter() *Error {
	letters := s.letters
	found := s.in.short(letters[0])
	s.letters = ""
	switch {
	//paramcat:only digits
	case found.Text == digitsFlag:
		s.letters = strings.TrimLeft(letters, "0123456789")
		return s.value(found, strings.TrimSuffix(letters, s.letters), true)
	case found.Form == bareForm:
		s.letters = letters[1:]
		return s.bare(found)
	case len(letters) > 1:
		return s.value(found, letters[1:], true)
	default:
		return s.withoutJoinedValue(found)
	}
}

// withoutJoinedValue takes a spelling that ends its argument.
func (s *Scanner) withoutJoinedValue(found *spelling) *Error {
	switch {
	case found.Form == bareForm || found.Form == switchForm || found.Form == suffixForm:
		return s.bare(found)
	case (found.Form == longForm || found.Form == shortForm) && len(s.args) > 0:
		return s.value(found, s.take(), true)
	default:
		return s.in.refuse(MissingValue, found, found.Text, "")
	}
}
