/**
 * @generated SignedSource<<2c857eee437ce0061bb019957472b1e3>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type MessageTracker_workspace$data = {
  readonly conversations: {
    readonly nodes: ReadonlyArray<{
      readonly " $fragmentSpreads": FragmentRefs<"ConversationTable_conversations">;
    }>;
  } | null | undefined;
  readonly waiting: {
    readonly totalCount: number;
  } | null | undefined;
  readonly " $fragmentType": "MessageTracker_workspace";
};
export type MessageTracker_workspace$key = {
  readonly " $data"?: MessageTracker_workspace$data;
  readonly " $fragmentSpreads": FragmentRefs<"MessageTracker_workspace">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "MessageTracker_workspace",
  "selections": [
    {
      "alias": null,
      "args": [
        {
          "kind": "Literal",
          "name": "filter",
          "value": {
            "statuses": [
              "WAITING",
              "ANSWERED"
            ]
          }
        },
        {
          "kind": "Literal",
          "name": "first",
          "value": 10
        }
      ],
      "concreteType": "ConversationConnection",
      "kind": "LinkedField",
      "name": "conversations",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "Conversation",
          "kind": "LinkedField",
          "name": "nodes",
          "plural": true,
          "selections": [
            {
              "args": null,
              "kind": "FragmentSpread",
              "name": "ConversationTable_conversations"
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": "conversations(filter:{\"statuses\":[\"WAITING\",\"ANSWERED\"]},first:10)"
    },
    {
      "alias": "waiting",
      "args": [
        {
          "kind": "Literal",
          "name": "filter",
          "value": {
            "statuses": [
              "WAITING"
            ]
          }
        },
        {
          "kind": "Literal",
          "name": "first",
          "value": 0
        }
      ],
      "concreteType": "ConversationConnection",
      "kind": "LinkedField",
      "name": "conversations",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "totalCount",
          "storageKey": null
        }
      ],
      "storageKey": "conversations(filter:{\"statuses\":[\"WAITING\"]},first:0)"
    }
  ],
  "type": "Workspace",
  "abstractKey": null
};

(node as any).hash = "345482c8ebf9b2b0c1496bb03a6a5f1d";

export default node;
