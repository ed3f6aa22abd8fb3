/**
 * @generated SignedSource<<d3fcd5781c6fcf069e597301b1143b1d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type PriceItemCreateInput = {
  description?: string | null | undefined;
  isMonthly: boolean;
  name: string;
  price: string;
};
export type PriceDialogCreateMutation$variables = {
  input: PriceItemCreateInput;
};
export type PriceDialogCreateMutation$data = {
  readonly priceItemCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type PriceDialogCreateMutation = {
  response: PriceDialogCreateMutation$data;
  variables: PriceDialogCreateMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "PriceItemPayload",
    "kind": "LinkedField",
    "name": "priceItemCreate",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "field",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "PriceDialogCreateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "PriceDialogCreateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "62e717e3dca342d95baa521f5dde55fa",
    "id": null,
    "metadata": {},
    "name": "PriceDialogCreateMutation",
    "operationKind": "mutation",
    "text": "mutation PriceDialogCreateMutation(\n  $input: PriceItemCreateInput!\n) {\n  priceItemCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "93fb1a69d19b2688938f3f37c2136888";

export default node;
