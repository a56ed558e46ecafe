package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strings"
	"unicode/utf16"
)

// post is a request's body. What it leaves out, an edit keeps.
type post struct {
	Content     *string  `json:"content"`
	Embeds      *[]embed `json:"embeds"`
	Attachments *[]struct {
		ID json.Number `json:"id"`
	} `json:"attachments"`
	Mentions *struct {
		Parse []string `json:"parse"`
	} `json:"allowed_mentions"`

	files map[string][]byte
}

type embed struct {
	Title       string `json:"title"`
	Description string `json:"description"`
	Fields      []struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	} `json:"fields"`
}

func readPost(r *http.Request) (p post, err error) {
	if r.Header.Get("Content-Type") == "application/json" {
		return p, json.NewDecoder(r.Body).Decode(&p)
	}
	if err := r.ParseMultipartForm(64 << 20); err != nil {
		return p, err
	}
	if err := json.Unmarshal([]byte(r.FormValue("payload_json")), &p); err != nil {
		return p, err
	}
	file, header, err := r.FormFile("files[0]")
	if err != nil {
		return p, err
	}
	defer file.Close()
	if p.Attachments != nil && (len(*p.Attachments) != 1 || (*p.Attachments)[0].ID != "0") {
		return p, errors.New("attachments does not list the file")
	}
	data, err := io.ReadAll(file)
	p.files = map[string][]byte{header.Filename: data}
	return p, err
}

// apply changes m, and reports each limit that it is then over.
func (p post) apply(m *Message) error {
	if p.Content != nil {
		m.content = *p.Content
	}
	if p.Embeds != nil {
		m.embeds = *p.Embeds
	}
	files := map[string][]byte{}
	if p.Attachments == nil {
		maps.Copy(files, m.Files)
	}
	maps.Copy(files, p.files)

	var problems []error
	atMost := func(what string, n, limit int) {
		if n > limit {
			problems = append(problems, fmt.Errorf("%s: %d is over %d", what, n, limit))
		}
	}
	var texts []string
	text := func(what, s string, limit int) int {
		if s != "" {
			texts = append(texts, s)
		}
		n := len(utf16.Encode([]rune(s)))
		atMost(what, n, limit)
		return n
	}
	text("content", m.content, 2000)
	inEmbeds := 0
	for _, e := range m.embeds {
		inEmbeds += text("title", e.Title, 256) + text("description", e.Description, 4096)
		for _, f := range e.Fields {
			inEmbeds += text("field name", f.Name, 256) + text("field", f.Value, 1024)
		}
		atMost("fields", len(e.Fields), 25)
	}
	atMost("embeds", len(m.embeds), 10)
	atMost("characters in embeds", inEmbeds, 6000)
	for name, data := range files {
		atMost(name, len(data), 10<<20)
	}
	if m.Text, m.Files = strings.Join(texts, "\n"), files; strings.TrimSpace(m.Text) == "" && len(files) == 0 {
		problems = append(problems, errors.New("the message is empty"))
	}
	return errors.Join(problems...)
}
