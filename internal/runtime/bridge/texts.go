package bridge

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// A message is one of a tree's texts, as a JSON source has it.
type message struct {
	Symbol string `json:"symbol"`
	Text   string `json:"text"`
	Places string `json:"translators"`
}

type collector struct {
	messages []*message
	byText   map[string]*message
	uses     map[string]int // of each symbol, as Go would see it
}

// WriteTexts writes the texts of a tree of commands as a JSON source for paramcat,
// each with where it is used. Call it on a tree that has not been executed.
func WriteTexts(w io.Writer, root *cobra.Command) error {
	c := &collector{byText: make(map[string]*message), uses: make(map[string]int)}
	rewriteTree(root, c.addOwn)
	walk(root, c.addTheRest)
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(struct {
		Params   []struct{} `json:"params"`
		Messages []*message `json:"messages"`
	}{[]struct{}{}, c.messages})
}

// CheckTexts returns an error unless the file at a path is what [WriteTexts] would
// write. Call it in a test, since a text that was reworded goes back to English.
func CheckTexts(path string, root *cobra.Command) error {
	stored, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var current strings.Builder
	if err := WriteTexts(&current, root); err != nil {
		return err
	}
	storedLines := strings.Split(strings.NewReplacer("\r\n", "\n", "\uFEFF", "").Replace(string(stored)), "\n")
	for i, line := range strings.Split(current.String(), "\n") {
		if i >= len(storedLines) || storedLines[i] != line {
			return fmt.Errorf("%s:%d: the file is stale, and should have %.200s; write it again with WriteTexts", path, i+1, strings.TrimSpace(line))
		}
	}
	return nil
}

// addOwn adds a usage with no small letters word by word, as it is then translated.
func (c *collector) addOwn(english, place string) string {
	if !strings.HasSuffix(place, usagePlace) || strings.ToUpper(english) != english {
		c.add(english, place)
		return english
	}
	for _, word := range capitals.FindAllString(english, -1) {
		c.add(word, place+" word "+word)
	}
	return english
}

// addTheRest adds the words for flags' values, and those of a program's own templates.
func (c *collector) addTheRest(cmd *cobra.Command) {
	visitFlags(cmd, func(f *pflag.Flag) {
		word, _ := pflag.UnquoteUsage(f)
		if _, isGenerated := f.Value.(generatedValue); !isGenerated && word != "" && (strings.Contains(f.Usage, "`"+word+"`") || capitals.MatchString(word)) {
			c.addOwn(word, cmd.CommandPath()+": value of --"+f.Name+usagePlace)
		}
	})
	for _, g := range []setting{usageTemplate, helpTemplate, errorPrefix} {
		if !g.isOwn(cmd) {
			continue
		}
		addWords := func(piece string) string {
			if piece != anyCommand && helpWords[piece] == "" {
				c.add(piece, cmd.CommandPath()+": "+g.name)
			}
			return piece
		}
		templateRewriter{words: addWords, field: strings.Clone}.rewrite(strings.ReplaceAll(g.get(cmd), closingAdvice, ""))
	}
}

var notInSymbol = regexp.MustCompile(`[^A-Za-z0-9]+`)

func (c *collector) add(english, place string) {
	const longestNote = 200
	if m := c.byText[english]; m != nil {
		if len(m.Places) < longestNote && !strings.Contains(m.Places, place) {
			m.Places += "; " + place
		}
		return
	}
	symbol := "CMD_" + strings.ToUpper(strings.Trim(notInSymbol.ReplaceAllString(place, "_"), "_"))
	key := strings.ReplaceAll(symbol, "_", "")
	c.uses[key]++
	if c.uses[key] > 1 {
		symbol += "_NO_" + strconv.Itoa(c.uses[key])
	}
	c.byText[english] = &message{symbol, strings.NewReplacer("{", "{{", "}", "}}").Replace(english), place}
	c.messages = append(c.messages, c.byText[english])
}
