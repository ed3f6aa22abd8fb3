import { Button, type ButtonProps } from '@chakra-ui/react';
import { Ban, Check, Trash2, Undo2, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useWorkspace } from '../../../app/workspace';
import { Confirm } from '../../../ui/dialogs';
import type { Standing } from '../kinds';
import type { Decide, Decision } from './use-decisions';
import { nameOfAll, type EditedAsset } from './use-edits';

interface DecidedAsset extends EditedAsset {
  readonly standing: Standing;
  readonly review: 'APPROVED' | 'REJECTED' | null | undefined;
  readonly isSeed: boolean;
  readonly isDeclared: boolean;
}

interface Choice {
  decision: Decision;
  label: string;
  Icon: LucideIcon;
  permission: string;
  suits: (asset: DecidedAsset) => boolean;
  /** Asked first, of assets that are in scope. */
  question?: (name: string) => string;
}

const CHOICES: Choice[] = [
  {
    decision: 'approve',
    label: 'Approve',
    Icon: Check,
    permission: 'assets:approve',
    suits: ({ standing }) => standing === 'PENDING' || standing === 'DEPENDENCY',
  },
  {
    decision: 'reject',
    label: 'Not ours',
    Icon: Ban,
    permission: 'assets:approve',
    suits: ({ standing, isSeed }) => !isSeed && standing !== 'OUT_OF_SCOPE' && standing !== 'GONE',
    question: (name) =>
      `Put ${name} out of scope? Whatever was reached only that way goes too, and their risks stop counting. You can undo this under Out of Scope.`,
  },
  {
    decision: 'restore',
    label: 'Restore',
    Icon: Undo2,
    permission: 'assets:approve',
    suits: ({ review }) => review === 'REJECTED',
  },
  {
    decision: 'remove',
    label: 'Remove',
    Icon: Trash2,
    permission: 'assets:delete',
    suits: ({ isDeclared }) => isDeclared,
    question: (name) => `Remove ${name}? What a scan also finds by itself stays listed.`,
  },
];

interface DecisionButtonsProps {
  assets: readonly DecidedAsset[];
  decide: Decide;
  size?: ButtonProps['size'];
}

/** A button for each decision that suits all of the assets, and that the user may make. */
export function DecisionButtons({ assets, decide, size = 'sm' }: DecisionButtonsProps): ReactNode {
  const { can } = useWorkspace();
  const [asked, setAsked] = useState<Choice>();
  const isCounted = assets.some(({ standing }) => standing === 'IN_SCOPE');
  const choose = (choice: Choice): void =>
    choice.question && isCounted ? setAsked(choice) : decide(choice.decision, assets);
  return (
    <>
      {CHOICES.filter(({ permission, suits }) => can(permission) && assets.every(suits)).map(
        (choice) => (
          <Button
            key={choice.decision}
            size={size}
            variant="outline"
            onClick={() => choose(choice)}
          >
            <choice.Icon /> {choice.label}
          </Button>
        ),
      )}
      {asked && (
        <Confirm
          onClose={() => setAsked(undefined)}
          onConfirm={() => decide(asked.decision, assets)}
        >
          {asked.question?.(nameOfAll(assets))}
        </Confirm>
      )}
    </>
  );
}
