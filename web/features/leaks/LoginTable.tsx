import { Button, Flex, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { formatNumber } from '../../ui/format';
import { DataTable } from '../../ui/table/DataTable';

const ROWS_A_STEP = 10;
const MAX_CELL = 50;

interface Login {
  url: string;
  login: string;
  password: string;
  application: string;
}

function cell(text: string): ReactNode {
  return (
    <span title={text}>{text.length > MAX_CELL ? `${text.slice(0, MAX_CELL - 3)}...` : text}</span>
  );
}

export function LoginTable({ logins }: { logins: readonly Login[] }): ReactNode {
  const [shown, setShown] = useState(ROWS_A_STEP);
  const has = (field: keyof Login): boolean => logins.some((login) => login[field]);
  return (
    <>
      <DataTable
        label="Logins"
        rows={logins.slice(0, shown).map((login, index) => ({ ...login, id: String(index) }))}
        columns={[
          has('url') && { header: 'URL', cell: (row) => cell(row.url) },
          { header: 'Login', cell: (row) => cell(row.login) },
          { header: 'Password', width: '24', cell: (row) => row.password },
          has('application') && {
            header: 'Application',
            width: '28',
            isOptional: true,
            cell: (row) => cell(row.application),
          },
        ]}
      />
      {logins.length > shown && (
        <Flex px="4" py="2.5" align="center" justify="space-between">
          <Text color="fg.muted">
            {shown} of {formatNumber(logins.length)}
          </Text>
          <Button size="xs" variant="outline" onClick={() => setShown(shown + ROWS_A_STEP)}>
            Show more
          </Button>
        </Flex>
      )}
    </>
  );
}
