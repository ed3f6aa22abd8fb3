/**
 * @generated SignedSource<<4e7b17541285ad2d5988f6cbb4f50333>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type CompanyRenewInput = {
  expiresAt?: string | null | undefined;
  id: string;
};
export type ArchiveDialogsRenewMutation$variables = {
  input: CompanyRenewInput;
};
export type ArchiveDialogsRenewMutation$data = {
  readonly companyRenew: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type ArchiveDialogsRenewMutation = {
  response: ArchiveDialogsRenewMutation$data;
  variables: ArchiveDialogsRenewMutation$variables;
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
    "concreteType": "CompanyPayload",
    "kind": "LinkedField",
    "name": "companyRenew",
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
    "name": "ArchiveDialogsRenewMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ArchiveDialogsRenewMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "a2ddc22788587e9114d9866152230ef7",
    "id": null,
    "metadata": {},
    "name": "ArchiveDialogsRenewMutation",
    "operationKind": "mutation",
    "text": "mutation ArchiveDialogsRenewMutation(\n  $input: CompanyRenewInput!\n) {\n  companyRenew(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "1d6227f117b3e26561061cf92b4f9df0";

export default node;
