package rigtest

import (
	"os"
	"path/filepath"
	"strings"
)

// Files is the folder of the daemon's config.yaml. The server's own folder is "..".
type Files struct{ g *Table }

// Path is where a file is.
func (f Files) Path(name string) string { return filepath.Join(filepath.Dir(f.g.ConfigPath), name) }

// Read returns a file's text.
func (f Files) Read(name string) string {
	f.g.T.Helper()
	data, err := os.ReadFile(f.Path(name))
	f.g.Must(err)
	return string(data)
}

// Write makes a file, and its folder if need be.
func (f Files) Write(name, text string) {
	f.g.T.Helper()
	f.g.Must(os.MkdirAll(filepath.Dir(f.Path(name)), 0o755))
	f.g.Must(os.WriteFile(f.Path(name), []byte(text), 0o600))
}

// Edit replaces a text that a file must hold.
func (f Files) Edit(name, old, now string) {
	f.g.T.Helper()
	text := f.Read(name)
	Contains(f.g.T, name, text, old)
	f.Write(name, strings.ReplaceAll(text, old, now))
}

// Save writes a file as a host would, and has the daemon read it.
func (f Files) Save(name, text string) {
	f.g.T.Helper()
	f.Write(name, text)
	f.g.Reload()
	f.g.Wait(Beat)
}

// AddPack gives the world someone else's data pack, for the next ReloadPacks. Its files go by their paths under data/.
func (f Files) AddPack(name string, files map[string]string) {
	f.g.T.Helper()
	dir := "../world/datapacks/"
	f.Write(dir+name+"/pack.mcmeta", f.Read(dir+"chessuhc/pack.mcmeta"))
	for path, text := range files {
		f.Write(dir+name+"/data/"+path, text)
	}
}
