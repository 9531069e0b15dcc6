package diag

import (
	"slices"
	"strconv"
	"strings"
)

// A Position is a place in a file.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line,omitempty"`    // from 1; 0 means the whole file
	Column int    `json:"column,omitempty"`  // in bytes, from 1; 0 means the whole line
	Source string `json:"excerpt,omitempty"` // the text of the line, for showing
}

// In returns the position of a whole file.
func In(file string) Position { return Position{File: file} }

// String returns "file:line:column", without the parts that are not set.
func (p Position) String() string {
	s := p.File
	if p.Line > 0 {
		s += ":" + strconv.Itoa(p.Line)
		if p.Column > 0 {
			s += ":" + strconv.Itoa(p.Column)
		}
	}
	return s
}

// A Source is the text of a file. It turns byte offsets into positions.
// It is not safe for concurrent use.
type Source struct {
	Name, Text string
	lineStarts []int // found on first use, since good input may need none
}

// At returns the position of a byte offset in the text.
func (s *Source) At(offset int) Position {
	line, exact := slices.BinarySearch(s.starts(), offset)
	if exact {
		line++
	}
	return s.Line(line, offset-s.lineStarts[line-1]+1)
}

// Line returns the position with the given line and column.
func (s *Source) Line(line, column int) Position {
	pos := Position{File: s.Name, Line: line, Column: column}
	if starts := s.starts(); 1 <= line && line <= len(starts) {
		end := len(s.Text)
		if line < len(starts) {
			end = starts[line]
		}
		pos.Source = strings.TrimRight(s.Text[starts[line-1]:end], "\r\n")
	}
	return pos
}

func (s *Source) starts() []int {
	if s.lineStarts == nil {
		offset := 0
		for line := range strings.SplitAfterSeq(s.Text, "\n") {
			s.lineStarts = append(s.lineStarts, offset)
			offset += len(line)
		}
	}
	return s.lineStarts
}
