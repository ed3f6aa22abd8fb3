import { Menu } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useLazyLoadQuery } from 'react-relay';
import { Link } from 'react-router';
import type { TagMenuQuery } from '../../../__generated__/TagMenuQuery.graphql';
import { useWorkspace } from '../../../app/workspace';
import { DropMenu } from '../../../ui/menus';
import { Loading, RowsSkeleton } from '../../../ui/states';

interface Tag {
  readonly id: string;
  readonly uuid: string;
}

interface TagChoice {
  isChosen: (tag: Tag) => boolean;
  onChange: (tag: Tag, isOn: boolean) => void;
}

function Tags({ isChosen, onChange }: TagChoice): ReactNode {
  const { tags } = useLazyLoadQuery<TagMenuQuery>(
    graphql`
      query TagMenuQuery($companyUuid: UUID) {
        tags(first: 1000, filter: { companyUuid: $companyUuid }) {
          nodes {
            id
            uuid
            name
          }
        }
      }
    `,
    { companyUuid: useWorkspace().singleCompany?.uuid },
    { fetchPolicy: 'store-and-network' },
  );
  return tags?.nodes.map((tag) => (
    <Menu.CheckboxItem
      key={tag.id}
      value={tag.id}
      closeOnSelect={false}
      checked={isChosen(tag)}
      onCheckedChange={(isOn) => onChange(tag, isOn)}
    >
      {tag.name}
      <Menu.ItemIndicator />
    </Menu.CheckboxItem>
  ));
}

/** The company's tags, to filter by or to put on assets. They load when it opens. */
export function TagMenu({ trigger, ...choice }: TagChoice & { trigger: ReactNode }): ReactNode {
  const { can, path } = useWorkspace();
  if (!can('tags:viewAny')) return null;
  return (
    <DropMenu trigger={trigger}>
      <Loading fallback={<RowsSkeleton rows={2} />}>
        <Tags {...choice} />
      </Loading>
      <Menu.Item value="manage" color="fg.muted" asChild>
        <Link to={path('settings/tags')}>{can('tags:create') ? 'Manage tags' : 'All tags'}</Link>
      </Menu.Item>
    </DropMenu>
  );
}
