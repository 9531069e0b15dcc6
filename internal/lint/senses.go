package lint

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/paramcat/paramcat/catalog/diag"
)

// This file finds a translation that says "minimum" for "maximum", or one unit
// for another. It knows only English. What another language says for each sense
// is learnt from the file's other entries.

// A sense is one of a few things that help may say, of which only one is right.
type sense struct {
	name    string
	pattern *regexp.Regexp // matches English words; tried on translations too, since many languages borrow the words
}

// A contrast is senses that exclude each other.
type contrast struct {
	code   diag.Code
	senses []sense
}

var contrasts = sync.OnceValue(func() []contrast {
	word := func(name, pattern string) sense { return sense{name, regexp.MustCompile(`^(?:` + pattern + `)$`)} }
	return []contrast{
		{OppositeMeaning, []sense{word("maximum", `max|maxim.*`), word("minimum", `min|minim(?:um|al).*`)}},
		{ChangedUnit, []sense{
			word("bits", `bits?`), word("bytes", `bytes?`), word("kilobytes", `kilo.*|kbytes?|ki?b`),
			word("megabytes", `mega.*|mbytes?|mi?b`), word("gigabytes", `giga.*|gbytes?|gib`),
		}},
		{ChangedUnit, []sense{
			word("microseconds", `mi[ck]rose.*`), word("milliseconds", `mill?ise.*`), word("seconds", `seconds`),
			word("minutes", `minutes`), word("hours", `hours`),
		}},
	}
})

// noSense stands for words that have none of a contrast's senses, or several.
const noSense = -1

// A tally counts entries: all of them, and those that have each stem.
type tally struct {
	entries int
	with    map[string]int
}

func (t *tally) add(p *pair) {
	if t.with == nil {
		t.with = make(map[string]int)
	}
	t.entries++
	for stem := range p.stems {
		t.with[stem]++
	}
}

// A glossary is what one file shows of how its language words a contrast.
type glossary struct {
	contrast
	senseOf map[*pair]int
	bySense []tally
	overall tally
	seen    map[string]int // the sense of each word so far, since words recur
}

func learn(c contrast, pairs []*pair, overall tally) glossary {
	g := glossary{c, make(map[*pair]int, len(pairs)), make([]tally, len(c.senses)), overall, make(map[string]int)}
	for _, p := range pairs {
		g.senseOf[p] = g.onlySense(wholeWords(p.english))
		if sense := g.senseOf[p]; sense != noSense {
			g.bySense[sense].add(p)
		}
	}
	return g
}

// lookUp is for a word of English, or one that is borrowed from it.
func (g glossary) lookUp(word string) int {
	if _, known := g.seen[word]; !known {
		g.seen[word] = slices.IndexFunc(g.senses, func(s sense) bool { return s.pattern.MatchString(strings.ToLower(word)) })
	}
	return g.seen[word]
}

func (g glossary) onlySense(words []string) int {
	only := noSense
	for _, word := range words {
		switch sense := g.lookUp(word); {
		case sense == noSense:
		case only == noSense:
			only = sense
		case sense != only:
			return noSense
		}
	}
	return only
}

// share returns the fraction of some entries that has a stem. The entry that is
// being judged is left out of the count.
func share(with, entries int, hasJudged bool) float64 {
	if hasJudged {
		with--
		entries--
	}
	return float64(with) / float64(max(entries, 1))
}

// signal returns how strongly a stem of the entry that is being judged points to
// a sense. It is 0 unless the stem is common with that sense, and rare elsewhere.
func (g glossary) signal(stem string, sense, judged int) float64 {
	const (
		leastEntries = 3 // of each sense, to learn anything
		leastUses    = 2
		leastShare   = 0.15
		leastRatio   = 8
	)
	these := g.bySense[sense]
	peers := g.bySense[judged]
	if these.entries < leastEntries || peers.entries < leastEntries || these.with[stem] < leastUses {
		return 0
	}
	inside := share(these.with[stem], these.entries, sense == judged)
	outside := share(g.overall.with[stem]-these.with[stem], g.overall.entries-these.entries, sense != judged)
	if sense != judged {
		outside = max(outside, share(peers.with[stem], peers.entries, true))
	}
	if inside < leastShare || inside < leastRatio*outside {
		return 0
	}
	return inside - outside
}

// evidence returns the word of the translation that best shows a sense, or "".
func (g glossary) evidence(p *pair, sense int) string {
	best := ""
	strongest := 0.0
	for _, word := range p.wholeWords {
		if g.lookUp(word) == sense {
			return word
		}
		for _, stem := range stems(word) {
			if strength := g.signal(stem, sense, g.senseOf[p]); strength > strongest {
				best = word
				strongest = strength
			}
		}
	}
	return best
}

func (g glossary) check(p *pair) {
	own := g.senseOf[p]
	if own == noSense || g.evidence(p, own) != "" {
		return
	}
	for other, s := range g.senses {
		if word := g.evidence(p, other); word != "" {
			p.quote(g.code, "the English says %s, but %q usually stands for %s", g.senses[own].name, word, s.name)
			return
		}
	}
}

func contradictions(pairs []*pair) {
	var overall tally
	for _, p := range pairs {
		overall.add(p)
	}
	for _, c := range contrasts() {
		g := learn(c, pairs, overall)
		for _, p := range pairs {
			g.check(p)
		}
	}
}

// stems returns the start of a word, which inflection leaves alone. Where words
// have no spaces between them, it returns each two neighbouring characters.
func stems(word string) (found []string) {
	const length = 5
	letters := []rune(strings.ToLower(word))
	if !isUnspaced(letters[0]) {
		return []string{string(letters[:min(len(letters), length)])}
	}
	for i := 2; i <= len(letters); i++ {
		found = append(found, string(letters[i-2:i]))
	}
	return found
}
