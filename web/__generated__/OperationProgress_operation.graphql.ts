/**
 * @generated SignedSource<<a1a785af4a4bbada4259a1cd0eb36dac>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type OperationProgress_operation$data = {
  readonly counts: {
    readonly done: number;
    readonly failed: number;
    readonly pending: number;
    readonly skipped: number;
    readonly total: number;
  };
  readonly " $fragmentType": "OperationProgress_operation";
};
export type OperationProgress_operation$key = {
  readonly " $data"?: OperationProgress_operation$data;
  readonly " $fragmentSpreads": FragmentRefs<"OperationProgress_operation">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "OperationProgress_operation",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "BulkCounts",
      "kind": "LinkedField",
      "name": "counts",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "total",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "pending",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "done",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "skipped",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "failed",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "BulkOperation",
  "abstractKey": null
};

(node as any).hash = "4068f590dd14c11d39703c907a06424d";

export default node;
