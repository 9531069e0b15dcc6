//paramcat:only settings-file

package parser

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"unicode/utf16"
)

// A settingsFile is the option that names one, while a node is chosen.
type settingsFile struct {
	Option Option
	Node   nodeID
}

const maxFileSize = 1 << 20

// ReadSettings applies the file that the option of DEFSETTINGS names, unless it has done
// so already. The name "-" is standard input. It fails as [Params.Set] does.
func (p *Params) ReadSettings() error {
	id := paramTable.SettingsFile.Option
	path := p.load(id).Text
	if path == "" || path == p.file || !p.mayChoose(paramTable.SettingsFile.Node) {
		return nil
	}
	text, err := readText(path)
	if errors.Is(err, os.ErrNotExist) && !p.isGiven(id) {
		return nil
	}
	if err != nil {
		e := paramTable.In(p.node).refuse(Unreadable, nil, path, "")
		e.reason = errors.Unwrap(err) // without the path again
		return e
	}
	if e := new(Error); errors.As(p.SetFromText(text), &e) {
		e.File = path
		return e
	}
	p.file = path
	return nil
}

// readText fails with an [*os.PathError]. It takes the UTF-16 that Windows PowerShell saves, too.
func readText(path string) (text string, err error) {
	file := os.Stdin
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return "", err
		}
		defer file.Close()
	}
	content, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if len(content) > maxFileSize {
		return "", &os.PathError{Err: errors.New("file too large")}
	}
	if !bytes.HasPrefix(content, []byte("\xFF\xFE")) || err != nil {
		return string(content), err
	}
	units := make([]uint16, len(content)/2)
	err = binary.Read(bytes.NewReader(content), binary.LittleEndian, units)
	return string(utf16.Decode(units)), err
}
