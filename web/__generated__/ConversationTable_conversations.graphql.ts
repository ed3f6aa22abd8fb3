/**
 * @generated SignedSource<<4e6b0e5435bf6d7228b5c06a08a01647>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ConversationStatus = "ANSWERED" | "CLOSED" | "WAITING";
import type { FragmentRefs } from "relay-runtime";
export type ConversationTable_conversations$data = ReadonlyArray<{
  readonly authorName: string | null | undefined;
  readonly company: {
    readonly name: string;
    readonly uuid: string;
  } | null | undefined;
  readonly excerpt: string;
  readonly id: string;
  readonly isInternal: boolean;
  readonly isWithVip: boolean;
  readonly status: ConversationStatus;
  readonly subject: string;
  readonly subjectUuid: string;
  readonly writtenAt: string;
  readonly " $fragmentType": "ConversationTable_conversations";
}>;
export type ConversationTable_conversations$key = ReadonlyArray<{
  readonly " $data"?: ConversationTable_conversations$data;
  readonly " $fragmentSpreads": FragmentRefs<"ConversationTable_conversations">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "ConversationTable_conversations",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "subject",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "subjectUuid",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isWithVip",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "status",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isInternal",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "excerpt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "authorName",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "writtenAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Company",
      "kind": "LinkedField",
      "name": "company",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "uuid",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "name",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Conversation",
  "abstractKey": null
};

(node as any).hash = "72c3b193ee882d78354dad415f1f2082";

export default node;
