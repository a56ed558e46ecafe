package cards

// Item is a stack of items to give.
type Item struct {
	ID           string         `json:"item"` // with its namespace, such as "minecraft:bow"
	Count        int            `json:"count"`
	Enchantments map[string]int `json:"enchantments,omitempty"` // by id with its namespace; stored ones on a book
}
