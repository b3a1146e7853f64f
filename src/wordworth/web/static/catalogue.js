// The server's schemes, alphabets and lists, filled in when the page starts.
export const catalogue = { schemes: [], alphabets: [], lists: [] };
