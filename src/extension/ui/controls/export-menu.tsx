import type { VNode } from 'preact';
import type { Exportable } from '../../../formats/export/index.ts';
import { download } from './download.ts';
import { Button, Menu } from './index.tsx';

const FORMATS = [
  { label: 'Markdown checklist', write: 'toMarkdown', extension: 'md', type: 'text/markdown' },
  { label: 'CSV', write: 'toCsv', extension: 'csv', type: 'text/csv' },
  { label: 'JSON', write: 'toJson', extension: 'json', type: 'application/json' },
] as const;

async function saveAs(report: Exportable, { write, extension, type }: (typeof FORMATS)[number]): Promise<void> {
  const writers = await import('../../../formats/export/index.ts');
  const words = report.title?.toLowerCase().match(/[a-z\d]{1,20}/g) ?? [];
  const name = ['best-before', ...words.slice(0, 6)].join('-');
  download(`${name}.${extension}`, new Blob([writers[write](report)], { type }));
}

interface Props {
  look?: string;
  getReport(): Promise<Exportable | null> | Exportable;
}

export function ExportMenu({ look, getReport }: Props): VNode {
  return (
    <Menu label="Export" icon="download" look={look}>
      {(close) =>
        FORMATS.map((format) => (
          <Button
            key={format.label}
            look="quiet"
            onClick={async () => {
              close();
              const report = await getReport();
              if (report) await saveAs(report, format);
            }}
          >
            {format.label}
          </Button>
        ))
      }
    </Menu>
  );
}
