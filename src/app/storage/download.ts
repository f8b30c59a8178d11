export function download(name: string, content: Blob | string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(typeof content === 'string' ? new Blob([content]) : content);
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** Spreadsheets need the mark at its start to read it as UTF-8. */
export const downloadCsv = (name: string, text: string) => download(`${name}.csv`, `\ufeff${text}`);
