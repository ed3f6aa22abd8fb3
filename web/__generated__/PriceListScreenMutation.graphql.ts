/**
 * @generated SignedSource<<c4137043c16b9956a24d1e2f36d8ad64>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ProviderUpdateInput = {
  name?: string | null | undefined;
  postalAddress?: string | null | undefined;
  salesEmail?: string | null | undefined;
};
export type PriceListScreenMutation$variables = {
  input: ProviderUpdateInput;
};
export type PriceListScreenMutation$data = {
  readonly providerUpdate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type PriceListScreenMutation = {
  response: PriceListScreenMutation$data;
  variables: PriceListScreenMutation$variables;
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
    "concreteType": "ProviderPayload",
    "kind": "LinkedField",
    "name": "providerUpdate",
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
    "name": "PriceListScreenMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "PriceListScreenMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "3ac1d8e856ff7c2dc0df8c8e4cff9122",
    "id": null,
    "metadata": {},
    "name": "PriceListScreenMutation",
    "operationKind": "mutation",
    "text": "mutation PriceListScreenMutation(\n  $input: ProviderUpdateInput!\n) {\n  providerUpdate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "06334b26aa2eab148993147fb8143bdc";

export default node;
