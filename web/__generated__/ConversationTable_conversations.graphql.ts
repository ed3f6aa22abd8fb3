/**
 * @generated SignedSource<<c57052d8821a7148c22e0835d8122fdc>>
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
  readonly risk: {
    readonly uuid: string;
  } | null | undefined;
  readonly status: ConversationStatus;
  readonly subject: string;
  readonly vipProfile: {
    readonly uuid: string;
  } | null | undefined;
  readonly writtenAt: string;
  readonly " $fragmentType": "ConversationTable_conversations";
}>;
export type ConversationTable_conversations$key = ReadonlyArray<{
  readonly " $data"?: ConversationTable_conversations$data;
  readonly " $fragmentSpreads": FragmentRefs<"ConversationTable_conversations">;
}>;

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v1 = [
  (v0/*:: as any*/)
];
return {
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
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "name",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Risk",
      "kind": "LinkedField",
      "name": "risk",
      "plural": false,
      "selections": (v1/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "VipProfile",
      "kind": "LinkedField",
      "name": "vipProfile",
      "plural": false,
      "selections": (v1/*:: as any*/),
      "storageKey": null
    }
  ],
  "type": "Conversation",
  "abstractKey": null
};
})();

(node as any).hash = "969b172356df739e31c64c10b44eba6c";

export default node;
