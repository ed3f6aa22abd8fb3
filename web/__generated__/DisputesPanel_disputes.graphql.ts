/**
 * @generated SignedSource<<c1ecbb887cefc07317e7e84dfbf0756a>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type SupplierDisputeStatus = "DECLINED" | "OPEN" | "UPHELD";
import type { FragmentRefs } from "relay-runtime";
export type DisputesPanel_disputes$data = ReadonlyArray<{
  readonly answer: string | null | undefined;
  readonly company: {
    readonly name: string;
  } | null | undefined;
  readonly createdAt: string;
  readonly evidence: string;
  readonly findingName: string;
  readonly id: string;
  readonly reason: string;
  readonly status: SupplierDisputeStatus;
  readonly subject: string;
  readonly " $fragmentType": "DisputesPanel_disputes";
}>;
export type DisputesPanel_disputes$key = ReadonlyArray<{
  readonly " $data"?: DisputesPanel_disputes$data;
  readonly " $fragmentSpreads": FragmentRefs<"DisputesPanel_disputes">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "DisputesPanel_disputes",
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
      "name": "findingName",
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
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "reason",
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
      "name": "answer",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "createdAt",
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
          "name": "name",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "SupplierDispute",
  "abstractKey": null
};

(node as any).hash = "aaa079876c1cfeaade01cc597a0c7f51";

export default node;
