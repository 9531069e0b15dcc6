package bridge

import (
	"regexp"
	"strings"
)

// A saying is something that cobra or pflag says, and the phrase that translates it.
// Their words have no types or hooks, so they are known by their text.
type saying struct {
	english string // a {placeholder} matches any text, and {rest} follows the phrase as it is
	phrase  phrase
}

var helpWords = map[string]phrase{
	"Usage:":                  sayUsageHeading,
	"Aliases:":                sayAliases,
	"Examples:":               sayExamples,
	"Available Commands:":     sayCommands,
	"Additional Commands:":    sayMoreCommands,
	"Flags:":                  sayOptions,
	"Global Flags:":           sayGlobalOptions,
	"Additional help topics:": sayTopics,
	"Error:":                  sayErrorPrefix,
}

var errorSayings = []saying{
	{`unknown command "{name}" for "{command}"{rest}`, sayUnknownSubcommand},
	{`invalid argument "{value}" for "{name}" flag{rest}`, sayBadValue},
	{`invalid argument "{value}" for "{name}"{rest}`, sayBadValue},
	{"requires at least {min} arg(s), only received {count}", sayTooFew},
	{"accepts at most {max} arg(s), received {count}", sayTooManyArguments},
	{"accepts between {min} and {max} arg(s), received {count}", sayNotBetween},
	{"accepts {wanted} arg(s), received {count}", sayNotExactly},
	{"required flag(s) {names} not set", sayRequired},
	{"if any flags in the group [{names}] are set they must all be set; missing [{missing}]", sayRequiredTogether},
	{"at least one of the flags in the group [{names}] is required", sayOneRequired},
	{"if any flags in the group [{names}] are set none of the others can be; [{given}] were all set", sayExclusive},
	{"unknown flag: {name}", sayUnknownOption},
	{"unknown shorthand flag: '{byte}' in {name}", sayUnknownOption},
	{"bad flag syntax: {name}", sayUnknownOption},
	{"flag needs an argument: '{byte}' in {name}", sayOptionMissingValue},
	{"flag needs an argument: {name}", sayOptionMissingValue},
}

// match returns pairs of a placeholder and its text, if a text is the saying.
func (y saying) match(text string) (facts []string, matches bool) {
	if start, _, _ := strings.Cut(y.english, "{"); !strings.HasPrefix(text, start) {
		return nil, false
	}
	pattern := regexp.MustCompile(`(?s)^` + strings.NewReplacer(`\{`, `(?P<`, `\}`, `>.*?)`).Replace(regexp.QuoteMeta(y.english)) + `$`)
	found := pattern.FindStringSubmatch(text)
	for i := 1; i < len(found); i++ {
		facts = append(facts, "{"+pattern.SubexpNames()[i]+"}", found[i])
	}
	return facts, found != nil
}

// reword returns a text in the user's language if it is one of errorSayings, and otherwise as it is.
func (s speaker) reword(text string) (reworded string, isSaying bool) {
	for _, y := range errorSayings {
		facts, matches := y.match(text)
		if !matches {
			continue
		}
		if !s.knows(y.phrase) {
			return text, true
		}
		rest := ""
		for i := 0; i < len(facts); i += 2 {
			facts[i+1] = shownFact(facts[i], facts[i+1])
			if facts[i] == "{rest}" {
				rest = strings.Replace(facts[i+1], "\nDid you mean this?\n", "\n"+s.say(sayDidYouMean)+"\n", 1)
			}
		}
		return s.say(y.phrase, facts...) + rest, true
	}
	return text, false
}

// shownFact writes a list of flags as a user types them.
func shownFact(placeholder, text string) string {
	switch placeholder {
	case "{names}", "{missing}", "{given}":
		return "--" + strings.Join(strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(`", `, c) }), ", --")
	default:
		return text
	}
}
