/**
 * @generated SignedSource<<7bf4afec1db09df0b8d42f461fb162a3>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ReviewItemKind = "ASSET" | "RISK" | "SUPPLIER_FINDING";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type ReviewDetail_item$data = {
  readonly assessment: {
    readonly uuid: string;
  } | null | undefined;
  readonly company: {
    readonly uuid: string;
  } | null | undefined;
  readonly createdAt: string;
  readonly description: string;
  readonly evidence: ReadonlyArray<{
    readonly label: string;
    readonly value: string;
  }>;
  readonly kind: ReviewItemKind;
  readonly name: string;
  readonly ownerName: string;
  readonly severity: Severity | null | undefined;
  readonly subject: string;
  readonly uuid: string;
  readonly " $fragmentType": "ReviewDetail_item";
};
export type ReviewDetail_item$key = {
  readonly " $data"?: ReviewDetail_item$data;
  readonly " $fragmentSpreads": FragmentRefs<"ReviewDetail_item">;
};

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
  "metadata": null,
  "name": "ReviewDetail_item",
  "selections": [
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "kind",
      "storageKey": null
    },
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
      "kind": "ScalarField",
      "name": "subject",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "ownerName",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "severity",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "description",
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
      "concreteType": "ReviewEvidence",
      "kind": "LinkedField",
      "name": "evidence",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "label",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "value",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Company",
      "kind": "LinkedField",
      "name": "company",
      "plural": false,
      "selections": (v1/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "SupplierAssessment",
      "kind": "LinkedField",
      "name": "assessment",
      "plural": false,
      "selections": (v1/*:: as any*/),
      "storageKey": null
    }
  ],
  "type": "ReviewItem",
  "abstractKey": null
};
})();

(node as any).hash = "f4336ce11b2f8ac11ecf30f12993a559";

export default node;
