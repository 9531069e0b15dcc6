package commit

import "github.com/paramcat/paramcat/internal/textfile"

// Lock waits until no other paramcat is writing the project whose
// configuration is at path. The lock ends with the process at the latest, and
// leaves no file behind.
func Lock(path string) (unlock func(), err error) {
	file, err := lockFile(path)
	if err != nil {
		return nil, textfile.Failure(path, "read", err)
	}
	return func() {
		if file != nil {
			_ = file.Close() // nothing was written to the file
		}
	}, nil
}
