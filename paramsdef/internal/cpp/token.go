package cpp

// A Kind is a class of token.
type Kind uint8

// The kinds.
const (
	EndOfFile Kind = iota
	endOfLine
	Identifier
	number
	StringLiteral
	punctuator
	Malformed // the token's Text says what is wrong; harmless in a group that #if leaves out
)

// A Token is a word, a number, a string or a mark.
type Token struct {
	Kind   Kind
	Spaced bool // white space comes before the token
	Text   string
	offset int // in the lexer's text
}

// Is reports whether the token is a given punctuator.
func (t Token) Is(text string) bool { return t.Kind == punctuator && t.Text == text }

// Describe names the token for an error message.
func (t Token) Describe() string {
	const longest = 128
	switch t.Kind {
	case EndOfFile:
		return "the end of the file"
	case StringLiteral:
		return "a string"
	case Malformed:
		return t.Text
	default:
		return "'" + t.Text[:min(len(t.Text), longest)] + "'"
	}
}
