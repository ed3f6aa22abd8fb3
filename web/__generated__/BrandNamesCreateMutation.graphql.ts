/**
 * @generated SignedSource<<013c7b0765809541621ea7d6fde67291>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type BrandCreateInput = {
  companyId?: string | null | undefined;
  name: string;
};
export type BrandNamesCreateMutation$variables = {
  input: BrandCreateInput;
};
export type BrandNamesCreateMutation$data = {
  readonly brandCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type BrandNamesCreateMutation = {
  response: BrandNamesCreateMutation$data;
  variables: BrandNamesCreateMutation$variables;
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
    "concreteType": "BrandPayload",
    "kind": "LinkedField",
    "name": "brandCreate",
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
    "name": "BrandNamesCreateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "BrandNamesCreateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "2a83e70d79d179e8c3d8f6737d2cb1ca",
    "id": null,
    "metadata": {},
    "name": "BrandNamesCreateMutation",
    "operationKind": "mutation",
    "text": "mutation BrandNamesCreateMutation(\n  $input: BrandCreateInput!\n) {\n  brandCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "a4414c20d418d482e4cd6921bc2fb014";

export default node;
