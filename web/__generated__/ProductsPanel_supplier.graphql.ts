/**
 * @generated SignedSource<<1a8ee2b9b33bd3904a099769ab45a697>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type ProductsPanel_supplier$data = {
  readonly assessment: {
    readonly software: ReadonlyArray<{
      readonly name: string;
      readonly versions: ReadonlyArray<string>;
    }>;
  } | null | undefined;
  readonly id: string;
  readonly products: {
    readonly nodes: ReadonlyArray<{
      readonly cpe: string;
      readonly cves: ReadonlyArray<string>;
      readonly id: string;
      readonly isKnown: boolean;
      readonly kevCves: ReadonlyArray<string>;
      readonly name: string;
      readonly severity: Severity | null | undefined;
      readonly version: string | null | undefined;
    }>;
  } | null | undefined;
  readonly " $fragmentType": "ProductsPanel_supplier";
};
export type ProductsPanel_supplier$key = {
  readonly " $data"?: ProductsPanel_supplier$data;
  readonly " $fragmentSpreads": FragmentRefs<"ProductsPanel_supplier">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ProductsPanel_supplier",
  "selections": [
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": [
        {
          "kind": "Literal",
          "name": "first",
          "value": 50
        }
      ],
      "concreteType": "SupplierProductConnection",
      "kind": "LinkedField",
      "name": "products",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "SupplierProduct",
          "kind": "LinkedField",
          "name": "nodes",
          "plural": true,
          "selections": [
            (v0/*:: as any*/),
            (v1/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "cpe",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "version",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "isKnown",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "cves",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "kevCves",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "severity",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": "products(first:50)"
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "SupplierAssessment",
      "kind": "LinkedField",
      "name": "assessment",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "SupplierSoftware",
          "kind": "LinkedField",
          "name": "software",
          "plural": true,
          "selections": [
            (v1/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "versions",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Supplier",
  "abstractKey": null
};
})();

(node as any).hash = "63d19f30b30ea6f5cb0d6c61a5f9f820";

export default node;
