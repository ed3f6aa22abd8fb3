/**
 * @generated SignedSource<<a30752b214d9689532736d8b20e24f12>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type LicenceTier = "ENTERPRISE" | "FREE" | "PARTNER" | "PRO" | "TRIAL";
import type { FragmentRefs } from "relay-runtime";
export type workspace_query$data = {
  readonly viewer: {
    readonly avatarUrl: string | null | undefined;
    readonly company: {
      readonly hasPendingTerms: boolean;
      readonly id: string;
      readonly isMaster: boolean;
      readonly licence: {
        readonly tier: LicenceTier;
      };
      readonly name: string;
      readonly organisation: {
        readonly " $fragmentSpreads": FragmentRefs<"useShellBrand_organisation">;
      } | null | undefined;
      readonly uuid: string;
    } | null | undefined;
    readonly email: string;
    readonly id: string;
    readonly isAdmin: boolean;
    readonly isCustomer: boolean;
    readonly isImpersonating: boolean;
    readonly isMfaEnabled: boolean;
    readonly isMfaRequired: boolean;
    readonly isPasswordChangeRequired: boolean;
    readonly isSingleSignOn: boolean;
    readonly name: string;
    readonly openSupportRequestCount: number | null | undefined;
    readonly permissions: ReadonlyArray<string>;
    readonly roles: ReadonlyArray<string>;
    readonly unreadNotificationCount: number | null | undefined;
    readonly unreadReleaseNoteCount: number;
    readonly userId: string;
    readonly uuid: string;
    readonly vipPersonUuid: string | null | undefined;
  } | null | undefined;
  readonly workspace: {
    readonly company: {
      readonly accessRequestedAt: string | null | undefined;
      readonly hasDataAccess: boolean;
      readonly hasPendingTerms: boolean;
      readonly id: string;
      readonly isActive: boolean;
      readonly isMaster: boolean;
      readonly licence: {
        readonly expiresAt: string | null | undefined;
        readonly isExpired: boolean;
        readonly tier: LicenceTier;
      };
      readonly name: string;
      readonly needsAdmin: boolean;
      readonly organisation: {
        readonly name: string;
        readonly " $fragmentSpreads": FragmentRefs<"useShellBrand_organisation">;
      } | null | undefined;
      readonly threatScore: {
        readonly value: number;
      } | null | undefined;
      readonly uuid: string;
      readonly " $fragmentSpreads": FragmentRefs<"SetupProgress_company">;
    } | null | undefined;
    readonly organisation: {
      readonly id: string;
      readonly name: string;
      readonly uuid: string;
    } | null | undefined;
  } | null | undefined;
  readonly " $fragmentType": "workspace_query";
};
export type workspace_query$key = {
  readonly " $data"?: workspace_query$data;
  readonly " $fragmentSpreads": FragmentRefs<"workspace_query">;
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
  "name": "uuid",
  "storageKey": null
},
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isMaster",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "hasPendingTerms",
  "storageKey": null
},
v5 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "tier",
  "storageKey": null
},
v6 = {
  "args": null,
  "kind": "FragmentSpread",
  "name": "useShellBrand_organisation"
};
return {
  "argumentDefinitions": [
    {
      "kind": "RootArgument",
      "name": "companyUuid"
    },
    {
      "kind": "RootArgument",
      "name": "organisationUuid"
    }
  ],
  "kind": "Fragment",
  "metadata": null,
  "name": "workspace_query",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "Viewer",
      "kind": "LinkedField",
      "name": "viewer",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "userId",
          "storageKey": null
        },
        (v1/*:: as any*/),
        (v2/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "email",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isAdmin",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isCustomer",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "roles",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "permissions",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "vipPersonUuid",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isPasswordChangeRequired",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isMfaRequired",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isMfaEnabled",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isSingleSignOn",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isImpersonating",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "avatarUrl",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "unreadNotificationCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "unreadReleaseNoteCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "openSupportRequestCount",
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
            (v1/*:: as any*/),
            (v2/*:: as any*/),
            (v3/*:: as any*/),
            (v4/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "concreteType": "Licence",
              "kind": "LinkedField",
              "name": "licence",
              "plural": false,
              "selections": [
                (v5/*:: as any*/)
              ],
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "concreteType": "Organisation",
              "kind": "LinkedField",
              "name": "organisation",
              "plural": false,
              "selections": [
                (v6/*:: as any*/)
              ],
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": [
        {
          "kind": "Variable",
          "name": "companyUuid",
          "variableName": "companyUuid"
        },
        {
          "kind": "Variable",
          "name": "organisationUuid",
          "variableName": "organisationUuid"
        }
      ],
      "concreteType": "Workspace",
      "kind": "LinkedField",
      "name": "workspace",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "Company",
          "kind": "LinkedField",
          "name": "company",
          "plural": false,
          "selections": [
            (v0/*:: as any*/),
            (v1/*:: as any*/),
            (v2/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "isActive",
              "storageKey": null
            },
            (v3/*:: as any*/),
            (v4/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "hasDataAccess",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "concreteType": "ThreatScore",
              "kind": "LinkedField",
              "name": "threatScore",
              "plural": false,
              "selections": [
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
              "concreteType": "Licence",
              "kind": "LinkedField",
              "name": "licence",
              "plural": false,
              "selections": [
                (v5/*:: as any*/),
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "expiresAt",
                  "storageKey": null
                },
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "isExpired",
                  "storageKey": null
                }
              ],
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "needsAdmin",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "accessRequestedAt",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "concreteType": "Organisation",
              "kind": "LinkedField",
              "name": "organisation",
              "plural": false,
              "selections": [
                (v2/*:: as any*/),
                (v6/*:: as any*/)
              ],
              "storageKey": null
            },
            {
              "args": null,
              "kind": "FragmentSpread",
              "name": "SetupProgress_company"
            }
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Organisation",
          "kind": "LinkedField",
          "name": "organisation",
          "plural": false,
          "selections": [
            (v0/*:: as any*/),
            (v1/*:: as any*/),
            (v2/*:: as any*/)
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Query",
  "abstractKey": null
};
})();

(node as any).hash = "0e5282de13b40f016c042ff3a163ecae";

export default node;
