// Constants writes the constants that paramcat's own copies of the parser and
// the bridge get from the table of messages. Run it in internal/runtime.
package main

import (
	"log"
	"os"

	"github.com/paramcat/paramcat/internal/gen/gogen"
)

func main() {
	files, err := gogen.OwnConstants()
	if err != nil {
		log.Fatal(err)
	}
	for path, content := range files {
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}
