/**
 * @generated SignedSource<<d962b21e6bbc743947f6d07288b090eb>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ReviewPanel_groups$data = ReadonlyArray<{
  readonly findings: ReadonlyArray<{
    readonly evidence: string;
    readonly subject: string;
    readonly uuid: string | null | undefined;
  }>;
  readonly name: string;
  readonly " $fragmentType": "ReviewPanel_groups";
}>;
export type ReviewPanel_groups$key = ReadonlyArray<{
  readonly " $data"?: ReviewPanel_groups$data;
  readonly " $fragmentSpreads": FragmentRefs<"ReviewPanel_groups">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "ReviewPanel_groups",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "SupplierFinding",
      "kind": "LinkedField",
      "name": "findings",
      "plural": true,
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
          "name": "subject",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "evidence",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "SupplierRiskGroup",
  "abstractKey": null
};

(node as any).hash = "632a8f142586d86a018116bdd329562a";

export default node;
